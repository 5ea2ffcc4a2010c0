/* A stage takes code from some releases to another, with its own rules. */
#ifndef REWRITE_STAGE_H
#define REWRITE_STAGE_H

#include "rewrite/rule.h"

/* The hooks of a Rule. Those numbered below NODE_KIND_COUNT are `expression`, one for each kind. */
typedef enum Hook {
    HOOK_FIT = NODE_KIND_COUNT,
    HOOK_GROUP,
    HOOK_FILE,
    HOOK_BLOCK,
    HOOK_MODULE,
    HOOK_ANALYSED,
    HOOK_ATTRIBUTE,
    HOOK_DECLARATION,
    HOOK_FINISH,
    HOOK_COUNT
} Hook;

typedef struct NumberedRule {
    const Rule *rule;
    size_t index; /* into a module's rule_counts */
} NumberedRule;

typedef VECTOR(NumberedRule) NumberedRules;

typedef struct Stage {
    Releases source; /* the code that it takes */
    Release target;  /* the release that the code is for afterwards */
    unsigned takes;  /* its rules are those whose `applies` has one of these bits */
    NumberedRules rules[HOOK_COUNT];
} Stage;

/* One run of the engine over a group. The group's files may be on different releases, and each
 * goes through the first of the stages that takes its release. */
typedef struct Pass {
    Release target;
    bool to_latest;
    VECTOR(const Stage *) stages;
    size_t rule_count;
} Pass;

/* Files the rule under each hook that it sets. */
void stage_add_rule(Arena *arena, Stage *stage, NumberedRule numbered);

static inline const Stage *stage_for(const Pass *pass, Release release) {
    size_t last = pass->stages.count - 1;
    size_t i = 0;
    while (i < last && !(pass->stages.items[i]->source & release)) {
        i++;
    }
    return pass->stages.items[i];
}

#endif
