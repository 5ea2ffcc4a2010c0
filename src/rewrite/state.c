/* Keeps the state of all rules in one map, by its kind and by what it is about. */
#include "rewrite/state.h"

typedef struct StateKey {
    const StateKind *kind;
    const void *subject;
} StateKey;

static Str bytes_of(const StateKey *key) {
    return (Str){(const char *)key, sizeof *key};
}

static void *find_state(const Project *project, StateKey key) {
    return map_get(&project->rule_states, bytes_of(&key));
}

static void *find_or_add_state(Project *project, StateKey key) {
    void *state = find_state(project, key);
    if (!state) {
        Arena *arena = project->memory.arena;
        StateKey *kept_key = ARENA_NEW(arena, StateKey);
        *kept_key = key;
        state = arena_alloc(arena, key.kind->size);
        map_set(arena, &project->rule_states, bytes_of(kept_key), state);
    }
    return state;
}

void *group_state(Project *project, const StateKind *kind) {
    return find_or_add_state(project, (StateKey){kind, project});
}

void *module_state(const Module *module, const StateKind *kind) {
    return find_or_add_state(module->project, (StateKey){kind, module});
}

void *symbol_state(const Symbol *symbol, const StateKind *kind) {
    return find_or_add_state(symbol->unit->module->project, (StateKey){kind, symbol});
}

void *symbol_state_if_any(const Symbol *symbol, const StateKind *kind) {
    return find_state(symbol->unit->module->project, (StateKey){kind, symbol});
}
