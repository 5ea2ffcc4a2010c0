/* Finds the modules above a module, and what they show of its release. Each answer is kept, since
 * a module may have thousands of callers. */
#include "stages/to_1/modules.h"

#include "rewrite/state.h"

/* Without a limit, a long chain of modules would take quadratic time. */
enum { MOST_LEVELS = 16 };

typedef struct Lineage {
    bool is_known;
    Ancestors ancestors;
    bool roots_are_past_0_12;
} Lineage;

static const StateKind LINEAGE = STATE_KIND(Lineage);

static void add_callers(const Module *module, Modules *found, Map *seen) {
    Memory memory = module->project->memory;
    FOR_VECTOR (call, module->callers) {
        Module *caller = (*call)->unit->module;
        void **known = map_place(memory.scratch, seen, caller->input->path);
        if (!*known) {
            *known = caller;
            VECTOR_PUSH(memory.arena, *found, caller);
        }
    }
}

static Ancestors find_ancestors(const Module *module) {
    Modules found = {0};
    Map seen = {0};
    add_callers(module, &found, &seen);
    size_t next = 0;
    for (unsigned level = 1; next < found.count; level++) {
        size_t level_end = found.count;
        for (; next < level_end; next++) {
            add_callers(found.items[next], &found, &seen);
        }
        if (level == MOST_LEVELS) {
            return (Ancestors){found, .is_partial = true};
        }
    }
    return (Ancestors){found, .is_partial = false};
}

/* One root that may be on 0.12 is enough to keep the module there. */
static bool are_past_0_12(Modules ancestors) {
    bool any_shows_it = false;
    FOR_VECTOR (ancestor, ancestors) {
        if ((*ancestor)->release == RELEASE_LATER) {
            any_shows_it = true;
        } else if (!(*ancestor)->callers.count) {
            return false;
        }
    }
    return any_shows_it;
}

static const Lineage *lineage_of(const Module *module) {
    static const Lineage none = {0};
    if (!module->callers.count) {
        return &none;
    }
    Lineage *lineage = module_state(module, &LINEAGE);
    if (!lineage->is_known) {
        lineage->is_known = true;
        lineage->ancestors = find_ancestors(module);
        arena_reset(module->project->memory.scratch);
        lineage->roots_are_past_0_12 = are_past_0_12(lineage->ancestors.modules);
    }
    return lineage;
}

const Ancestors *ancestors_of(const Module *module) {
    return &lineage_of(module)->ancestors;
}

bool runs_past_0_12(const Module *module) {
    return module->release == RELEASE_LATER || lineage_of(module)->roots_are_past_0_12;
}
