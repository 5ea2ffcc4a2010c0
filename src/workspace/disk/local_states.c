/* Reads terraform.tfstate, and those of the workspaces in terraform.tfstate.d. Nobody asked for
 * them, so only one that Terraform would use and that is damaged stops the upgrade. */
#include "workspace/disk/local_states.h"

#include "os/file.h"
#include "os/path.h"
#include "workspace/disk/state_fit.h"

static bool is_given(const Folder *folder, Str real) {
    FOR_VECTOR (given, folder->given_states) {
        if (str_equal(given->real, real)) {
            return true;
        }
    }
    return false;
}

/* A lineage stays with a state through all its versions and copies. */
static bool is_replaced(const Folder *folder, const State *local) {
    FOR_VECTOR (given, folder->given_states) {
        bool is_same = local->lineage.size && str_equal(local->lineage, given->state->lineage);
        if (is_same || local->fault != STATE_SOUND) {
            return true;
        }
    }
    return false;
}

static void add_local_state(Arena *arena, const Folder *folder, Str holder, InputModule *module) {
    Str path = path_join(arena, holder, STR("terraform.tfstate"));
    Str real = path_real(arena, path);
    if (!real.size || is_given(folder, real)) {
        return;
    }
    const State *state = state_read(arena, path, false);
    if (!is_replaced(folder, state)) {
        InputState local = {
            .state = state, .real = path, .root = folder->real, .release = state->release};
        VECTOR_PUSH(arena, module->states, local);
    }
}

void add_states(Arena *arena, const Folder *folder, InputModule *module) {
    module->has_local_state = folder->has_state || folder->has_workspaces;
    FOR_VECTOR (given, folder->given_states) {
        VECTOR_PUSH(arena, module->states, *given);
    }
    if (folder->has_state) {
        add_local_state(arena, folder, folder->real, module);
    }
    if (folder->has_workspaces) {
        Folder workspaces = {.real = path_join(arena, folder->real, STR("terraform.tfstate.d"))};
        folder_list(arena, &(Scope){0}, &workspaces);
        FOR_VECTOR (workspace, workspaces.subfolders) {
            add_local_state(arena, folder, *workspace, module);
        }
    }
}

/* What moving to a backend leaves behind, or a workspace that was never applied. */
static bool holds_nothing(const State *state) {
    if (state->fault == STATE_SOUND) {
        return !state->objects.count && !view_first(state->outputs).value.size;
    }
    return state->fault == STATE_EMPTY || state->fault == STATE_BACKEND_STUB;
}

/* It may be all that would show the module to be past 0.11. */
static bool is_damaged(const State *state) {
    return state->fault == STATE_CUT_SHORT || state->fault == STATE_BAD_JSON ||
           state->fault == STATE_TOO_LARGE;
}

static Diagnostic problem_with(Arena *arena, Str path, const State *state) {
    Str cause = state_fault_text(arena, state);
    Diagnostic problem = {.level = LEVEL_WARNING, .rule = "state", .path = path};
    if (state->fault == STATE_SOUND) {
        cause = STR("it is from another root, since the code declares little of what it holds");
    }
    if (is_damaged(state)) {
        problem.level = LEVEL_ERROR;
        problem.message = str_format(arena, "cannot use this state: %s", cause.data);
        problem.remedy = STR("Restore it, move it away, or give the right one with --state.");
    } else {
        problem.message = str_format(arena, "this state is not used: %s", cause.data);
        problem.remedy = STR("To use the root's state as evidence, give it with --state.");
    }
    return problem;
}

Diagnostics vet_local_states(Arena *arena, const Scope *scope, const TreeModule *found,
                             InputModule *module) {
    Diagnostics problems = {0};
    if (!module->has_local_state) {
        return problems;
    }
    bool is_stale = keeps_state_elsewhere(arena, found);
    FOR_VECTOR (local, module->states) {
        const State *state = local->state;
        if (local->is_given) {
            continue;
        }
        if (is_stale || holds_nothing(state)) {
            local->standing = STANDING_LEFTOVER;
        } else if (state->fault != STATE_SOUND || state_fit(arena, found, state) == FIT_NONE) {
            local->standing = STANDING_UNUSABLE;
        }
        if (local->standing == STANDING_UNUSABLE && !module->outside) {
            Str path = scope_show(arena, scope, local->real);
            VECTOR_PUSH(arena, problems, problem_with(arena, path, state));
        }
    }
    return problems;
}
