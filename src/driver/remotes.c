/* A remote module is only read until it is known to need a copy. That turns on its release, so it
 * is decided once the evidence is weighed, ahead of the passes. */
#include "driver/remotes.h"

#include "base/path.h"
#include "driver/trial.h"

typedef VECTOR(size_t) Indexes;

typedef struct Plan {
    Arena *arena;
    const InputGroup *group;
    Candidates candidates;
    Release *stuck_on;    /* for each module; see RemoteCall */
    bool follows_upgrade; /* an earlier run may have upgraded some caller */
    Indexes writers;      /* the modules whose calls may be pointed at copies */
    bool has_copied;
} Plan;

static bool has_seen_call(const InputGroup *group) {
    FOR_VECTOR (module, *group) {
        FOR_VECTOR (call, module->remotes.calls) {
            if (call->is_seen) {
                return true;
            }
        }
    }
    return false;
}

static bool has_outside_module(const InputGroup *group) {
    FOR_VECTOR (module, *group) {
        if (module->outside) {
            return true;
        }
    }
    return false;
}

static bool calls_earlier_copy(const Plan *plan, const InputModule *module) {
    FOR_VECTOR (call, module->remotes.calls) {
        if (call->copy.size && !plan->group->items[call->callee].remotes.is_remote) {
            return true;
        }
    }
    return false;
}

static Release own_obstacle(const Plan *plan, const Candidate *candidate, bool to_1) {
    if (candidate->release == RELEASE_0_11 || calls_earlier_copy(plan, candidate->module->input)) {
        return RELEASE_0_11;
    }
    /* Its callers no longer show what ran it. As a copy it is tried out, or refused for the doubt.
     */
    if (plan->follows_upgrade && is_undecided(candidate) &&
        candidate->module->input->remotes.copy_path.size) {
        return RELEASE_0_11;
    }
    if (to_1 && (candidate->evidence.is_dated || candidate->evidence.refuses_today)) {
        return RELEASE_0_12;
    }
    return candidate->module->input->is_behind_providers ? RELEASE_LATER : RELEASE_UNKNOWN;
}

/* Whatever calls a module that the target cannot run, the target cannot run either. */
static void find_stuck_modules(Plan *plan, bool to_1) {
    FOR_VECTOR (candidate, plan->candidates) {
        plan->follows_upgrade |=
            !(*candidate)->module->input->outside && may_be_our_output(*candidate);
    }
    Indexes stuck = {0};
    for (size_t i = 0; i < plan->group->count; i++) {
        plan->stuck_on[i] = own_obstacle(plan, plan->candidates.items[i], to_1);
        if (plan->stuck_on[i]) {
            VECTOR_PUSH(plan->arena, stuck, i);
        }
    }
    for (size_t i = 0; i < stuck.count; i++) {
        size_t callee = stuck.items[i];
        FOR_VECTOR (caller, plan->candidates.items[callee]->callers) {
            size_t index = (size_t)((*caller)->module->input - plan->group->items);
            if (!plan->stuck_on[index]) {
                plan->stuck_on[index] = plan->stuck_on[callee];
                VECTOR_PUSH(plan->arena, stuck, index);
            }
        }
    }
}

static bool is_wholly_selected(const InputModule *module) {
    FOR_VECTOR (file, module->files) {
        if (!file->selected && file_role(file->name) == FILE_CONFIGURATION) {
            return false;
        }
    }
    return !module->outside;
}

static void copy_module(Plan *plan, size_t index) {
    InputModule *module = &plan->group->items[index];
    if (!module->remotes.is_remote || module->remotes.is_copied) {
        return;
    }
    plan->has_copied = true;
    module->remotes.is_copied = true;
    module->outside = false;
    module->path = module->remotes.copy_path;
    FOR_VECTOR (file, module->files) {
        file->selected = true;
        file->path = path_join(plan->arena, module->path, file->name);
    }
    VECTOR_PUSH(plan->arena, plan->writers, index);
}

static void copy_callees(Plan *plan, size_t index) {
    const InputModule *module = &plan->group->items[index];
    /* JSON that is past 0.11 is never changed. */
    bool can_edit_json = plan->candidates.items[index]->release == RELEASE_0_11;
    FOR_VECTOR (call, module->remotes.calls) {
        if (!call->copy.size) {
            continue;
        }
        bool has_earlier_copy = !plan->group->items[call->callee].remotes.is_remote;
        if ((call->stuck_on || has_earlier_copy) && (can_edit_json || !call->is_in_json)) {
            copy_module(plan, call->callee);
        } else {
            call->copy = (Str){0};
        }
    }
    /* A copy's own submodules go with it, whatever their release. */
    FOR_VECTOR (link, module->links) {
        if (!link->call.size) {
            copy_module(plan, link->module);
        }
    }
}

static void choose_copies(Plan *plan) {
    for (size_t i = 0; i < plan->group->count; i++) {
        if (is_wholly_selected(&plan->group->items[i])) {
            VECTOR_PUSH(plan->arena, plan->writers, i);
        }
    }
    for (size_t i = 0; i < plan->writers.count; i++) {
        copy_callees(plan, plan->writers.items[i]);
    }
    FOR_VECTOR (module, *plan->group) {
        if (!is_wholly_selected(module)) {
            FOR_VECTOR (call, module->remotes.calls) {
                call->copy = (Str){0};
            }
        }
    }
}

bool plan_remote_calls(Arena *arena, Candidates candidates, const InputGroup *group,
                       const UpgradeOptions *options) {
    bool asks_of_providers = options->to_latest && has_outside_module(group);
    if (!has_seen_call(group) && !asks_of_providers) {
        return false;
    }
    Plan plan = {.arena = arena,
                 .group = group,
                 .candidates = candidates,
                 .stuck_on = ARENA_ARRAY(arena, Release, group->count)};
    if (asks_of_providers) {
        find_modules_behind_providers(plan.candidates, group);
    }
    find_stuck_modules(&plan, options->to_1);
    FOR_VECTOR (module, *group) {
        FOR_VECTOR (call, module->remotes.calls) {
            if (call->is_seen) {
                call->stuck_on = plan.stuck_on[call->callee];
            }
        }
    }
    choose_copies(&plan);
    return plan.has_copied;
}

/* Whether the module's upgraded code reaches the link's module by a local source. */
static bool leads_to_copy(const InputModule *module, const InputLink *link,
                          const InputModule *callee) {
    const RemoteCall *call = map_get(&module->remotes.calls_by_name, link->call);
    return callee->remotes.is_copied && (!call || call->copy.size);
}

static bool refuse_if_copy_is_refused(Module *module) {
    FOR_VECTOR (link, module->input->links) {
        const Module *callee = module->project->modules.items[link->module];
        if (callee->refused && leads_to_copy(module->input, link, callee->input)) {
            Diagnostic error = {
                .level = LEVEL_ERROR,
                .rule = "remote-modules",
                .path = module->input->path,
                .message = str_format(arena_of(module),
                                      "left as it was, since the copy %.*s cannot be upgraded",
                                      STR_ARG(callee->input->path)),
                .remedy = STR("See that module's errors. To mend its code, do so in a checkout, "
                              "and name that with --module.")};
            VECTOR_PUSH(arena_of(module), module->outcome->diagnostics, error);
            module->refused = true;
            return true;
        }
    }
    return false;
}

bool refuse_callers_of_refused_copies(Project *project) {
    bool has_refused = false;
    FOR_VECTOR (module, project->modules) {
        if (!(*module)->refused && !(*module)->input->outside) {
            has_refused |= refuse_if_copy_is_refused(*module);
        }
    }
    return has_refused;
}

void drop_uncalled_copies(Arena *arena, const InputGroup *group, ModuleOutcome *outcomes) {
    bool *is_called = ARENA_ARRAY(arena, bool, group->count);
    Indexes callers = {0};
    for (size_t i = 0; i < group->count; i++) {
        if (group->items[i].remotes.calls.count && !group->items[i].remotes.is_remote &&
            outcomes[i].status == STATUS_UPGRADED) {
            VECTOR_PUSH(arena, callers, i);
        }
    }
    for (size_t i = 0; i < callers.count; i++) {
        const InputModule *caller = &group->items[callers.items[i]];
        FOR_VECTOR (link, caller->links) {
            if (!is_called[link->module] &&
                leads_to_copy(caller, link, &group->items[link->module])) {
                is_called[link->module] = true;
                VECTOR_PUSH(arena, callers, link->module);
            }
        }
    }
    for (size_t i = 0; i < group->count; i++) {
        if (group->items[i].remotes.is_copied && !is_called[i] &&
            outcomes[i].status != STATUS_REFUSED) {
            outcomes[i] = (ModuleOutcome){.status = STATUS_OUTSIDE};
        }
    }
}
