/* Every stage. A rule joins one through the `applies` of its documentation. */
#include "stages/stages.h"

#include "stages/catalog.h"

#include <pthread.h>

/* Where two take the same release, the one that goes further comes first. */
static Stage stages[] = {
    {.source = RELEASE_0_11, .target = RELEASE_0_12, .takes = FROM_0_11},
    {.source = RELEASES_AFTER_0_11,
     .target = RELEASE_LATER,
     .takes = FROM_LATER | ON_TO_1 | ON_TO_LATEST},
    {.source = RELEASES_AFTER_0_11, .target = RELEASE_LATER, .takes = FROM_LATER | ON_TO_1},
    /* Code that is past 0.11 already is only tidied. */
    {.source = RELEASES_AFTER_0_11, .target = RELEASE_0_12, .takes = FROM_LATER},
};

static Pass passes[] = {{.target = RELEASE_0_12},
                        {.target = RELEASE_LATER},
                        {.target = RELEASE_LATER, .to_latest = true}};

enum { STAGE_COUNT = sizeof stages / sizeof *stages, PASS_COUNT = sizeof passes / sizeof *passes };

static void gather_rules(Arena *arena, Stage *stage) {
    for (size_t i = 0; i < rule_count(); i++) {
        if (rule_doc(i)->applies & stage->takes) {
            stage_add_rule(arena, stage, (NumberedRule){rule_at(i), i});
        }
    }
}

static void gather_stages(Arena *arena, Pass *pass) {
    pass->rule_count = rule_count();
    for (size_t i = 0; i < STAGE_COUNT; i++) {
        bool raises_providers = (stages[i].takes & ON_TO_LATEST) != 0;
        bool goes_too_far = release_precedes(pass->target, stages[i].target) ||
                            (raises_providers && !pass->to_latest);
        if (!goes_too_far) {
            VECTOR_PUSH(arena, pass->stages, &stages[i]);
        }
    }
}

static void prepare(void) {
    static Arena arena; /* lasts as long as the program */
    for (size_t i = 0; i < STAGE_COUNT; i++) {
        gather_rules(&arena, &stages[i]);
    }
    for (size_t i = 0; i < PASS_COUNT; i++) {
        gather_stages(&arena, &passes[i]);
    }
}

static const Pass *pass_for(Release target, bool to_latest) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, prepare);
    const Pass *pass = passes;
    while (pass->target != target || pass->to_latest != to_latest) {
        pass++;
    }
    return pass;
}

const Pass *pass_towards(Release target) {
    return pass_for(target, false);
}

const Pass *pass_towards_latest(void) {
    return pass_for(RELEASE_LATER, true);
}
