/* A root's state holds the resources of every module below it, so its steps go by them all. */
#include "driver/roots.h"

#include "stages/to_1/modules.h"
#include "workspace/terragrunt/config.h"

typedef VECTOR(size_t) Indexes;

/* The real paths of the modules in whose folders Terragrunt is run. */
static Map terragrunt_units(const Project *project) {
    Map units = {0};
    FOR_VECTOR (entry, project->terragrunts) {
        Terragrunt *config = *entry;
        if (!config->is_included) {
            Str folder = config->unit ? config->unit->module->input->real : config->folder;
            map_set(project->memory.arena, &units, folder, config);
        }
    }
    return units;
}

static bool has_configuration_file(const Module *module) {
    FOR_VECTOR (unit, module->units) {
        if ((*unit)->role == FILE_CONFIGURATION) {
            return true;
        }
    }
    return false;
}

static Runner runner_of(const Module *module, const Map *units) {
    if (!module->parsed || module->input->outside) {
        return RUNNER_NONE;
    }
    if (map_get(units, module->input->real)) {
        return RUNNER_TERRAGRUNT;
    }
    if (!module->run_by_terragrunt && has_configuration_file(module) && may_be_applied(module)) {
        return RUNNER_TERRAFORM;
    }
    return RUNNER_NONE;
}

void find_roots(const Project *project, ModuleOutcome *outcomes) {
    Map units = terragrunt_units(project);
    for (size_t i = 0; i < project->modules.count; i++) {
        const Module *module = project->modules.items[i];
        Rollout *rollout = &outcomes[i].rollout;
        rollout->runner = runner_of(module, &units);
        rollout->was_0_11 = module->release == RELEASE_0_11;
        rollout->was_past_0_12 = module->release == RELEASE_LATER;
    }
}

/* These two return whether the rollout has gained anything. */
static bool add_moves(Arena *arena, Rollout *rollout, ProviderMoves moves) {
    /* A state from 0.13 on has its providers' addresses already. */
    return !rollout->was_past_0_12 && provider_moves_merge(arena, &rollout->provider_moves, moves);
}

static bool take_from_callee(Arena *arena, Rollout *caller, const Rollout *callee) {
    bool gains =
        (callee->has_changed && !caller->has_changed) || (callee->was_0_11 && !caller->was_0_11);
    caller->has_changed |= callee->has_changed;
    caller->was_0_11 |= callee->was_0_11;
    return add_moves(arena, caller, callee->provider_moves) || gains;
}

void gather_from_called_modules(Arena *arena, const InputGroup *group, ModuleOutcome *outcomes) {
    Indexes *callers = ARENA_ARRAY(arena, Indexes, group->count);
    Indexes to_pass_up = {0};
    for (size_t i = 0; i < group->count; i++) {
        FOR_VECTOR (link, group->items[i].links) {
            VECTOR_PUSH(arena, callers[link->module], i);
        }
        outcomes[i].rollout.has_changed = outcomes[i].status == STATUS_UPGRADED;
        add_moves(arena, &outcomes[i].rollout, outcomes[i].provider_moves);
        VECTOR_PUSH(arena, to_pass_up, i);
    }
    /* A module comes up again only when it has gained something, so this ends even if calls form a
     * circle. */
    for (size_t next = 0; next < to_pass_up.count; next++) {
        size_t callee = to_pass_up.items[next];
        FOR_VECTOR (caller, callers[callee]) {
            if (take_from_callee(arena, &outcomes[*caller].rollout, &outcomes[callee].rollout)) {
                VECTOR_PUSH(arena, to_pass_up, *caller);
            }
        }
    }
}
