/* Chooses the states to convert, and hands each result to its module's outcome. */
#include "driver/states.h"

#include "analyze/secrecy.h"
#include "stages/state/convert.h"

bool has_state_files(const InputGroup *group) {
    FOR_VECTOR (module, *group) {
        if (input_has_state_file(module)) {
            return true;
        }
    }
    return false;
}

/* Links cover a Terragrunt unit's source, and a module that does not parse, as calls do not. */
static bool reaches_refused_module(const Project *project, size_t start) {
    Arena *arena = project->memory.arena;
    bool *is_reached = ARENA_ARRAY(arena, bool, project->modules.count);
    VECTOR(size_t) waiting = {0};
    VECTOR_PUSH(arena, waiting, start);
    while (waiting.count) {
        const Module *module = project->modules.items[waiting.items[--waiting.count]];
        if (module->refused && !module->input->outside) {
            return true;
        }
        FOR_VECTOR (link, module->input->links) {
            if (!is_reached[link->module]) {
                is_reached[link->module] = true;
                VECTOR_PUSH(arena, waiting, link->module);
            }
        }
    }
    return false;
}

void convert_states(Project *project, bool to_latest, ModuleOutcome *outcomes) {
    FOR_VECTOR (symbol, project->ordered) {
        if ((*symbol)->kind == SYMBOL_VALUE) {
            follow_secrets(*symbol);
        }
    }
    for (size_t i = 0; i < project->modules.count; i++) {
        Module *module = project->modules.items[i];
        if (!input_has_state_file(module->input) || reaches_refused_module(project, i)) {
            continue;
        }
        FOR_VECTOR (input, module->input->states) {
            if (input->file.size) {
                VECTOR_PUSH(project->lasting, outcomes[i].states,
                            convert_state(module, input, to_latest));
            }
        }
    }
}
