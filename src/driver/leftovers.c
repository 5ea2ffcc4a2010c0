/* Finds the files that an undone upgrade of Terragrunt's configuration may have left. */
#include "driver/leftovers.h"

#include "base/path.h"
#include "workspace/terragrunt/config.h"
#include "workspace/terragrunt/needs.h"

/* The names of the files that an upgrade of the module's terragrunt blocks may make. */
static Map names_to_make(Memory memory, const InputModule *module) {
    Arena *arena = memory.arena;
    Map names = {0};
    FOR_VECTOR (file, module->files) {
        if (file_role(file->name) == FILE_VARIABLES && terragrunt_block_in(memory, file->bytes)) {
            Str merged = path_join(arena, path_parent(file->name), STR("merged-maps.tfvars"));
            map_set(arena, &names, terragrunt_name_for(arena, file->name), (void *)file);
            map_set(arena, &names, merged, (void *)file);
        }
    }
    return names;
}

/* A file such as root.hcl is not read with the module, and so is among its other names. */
static bool may_have_leftovers(const InputModule *module) {
    FOR_VECTOR (file, module->files) {
        if (is_terragrunt_file(file)) {
            return true;
        }
    }
    return module->other_names.count > 0;
}

static InputModule without_leftovers(Memory memory, const InputModule *module, size_t index,
                                     Leftovers *leftovers) {
    if (module->outside || !may_have_leftovers(module)) {
        return *module;
    }
    Arena *arena = memory.arena;
    Map names = names_to_make(memory, module);
    InputModule rest = *module;
    rest.files = (__typeof__(rest.files)){0};
    rest.other_names = (StrVector){0};
    FOR_VECTOR (file, module->files) {
        if (map_get(&names, file->name)) {
            VECTOR_PUSH(arena, *leftovers, (Leftover){index, file->name, file->bytes});
        } else {
            VECTOR_PUSH(arena, rest.files, *file);
        }
    }
    FOR_VECTOR (name, module->other_names) {
        Str bytes = {0};
        if (map_get(&names, *name) && read_beside(arena, module, *name, &bytes)) {
            VECTOR_PUSH(arena, *leftovers, (Leftover){index, *name, bytes});
        } else {
            VECTOR_PUSH(arena, rest.other_names, *name);
        }
    }
    return rest;
}

static bool any_may_have_leftovers(const InputGroup *group) {
    FOR_VECTOR (module, *group) {
        if (may_have_leftovers(module)) {
            return true;
        }
    }
    return false;
}

InputGroup group_without_leftovers(Memory memory, const InputGroup *group, Leftovers *leftovers) {
    if (!any_may_have_leftovers(group)) {
        return *group;
    }
    InputGroup rest = {0};
    VECTOR_RESERVE(memory.arena, rest, group->count);
    for (size_t i = 0; i < group->count; i++) {
        InputModule module = without_leftovers(memory, &group->items[i], i, leftovers);
        VECTOR_PUSH(memory.arena, rest, module);
    }
    return rest;
}

/* False if the outcome does not create the leftover as it is. */
static bool drop_creation(ModuleOutcome *outcome, const Leftover *leftover) {
    size_t kept = 0;
    FOR_VECTOR (change, outcome->changes) {
        bool is_leftover = change->kind == CHANGE_CREATE &&
                           str_equal(change->name, leftover->name) &&
                           str_equal(change->text, leftover->bytes);
        if (!is_leftover) {
            outcome->changes.items[kept++] = *change;
        }
    }
    bool has_dropped = kept < outcome->changes.count;
    outcome->changes.count = kept;
    return has_dropped;
}

bool accept_leftovers(Leftovers leftovers, ModuleOutcome *outcomes) {
    FOR_VECTOR (leftover, leftovers) {
        if (!drop_creation(&outcomes[leftover->module], leftover)) {
            return false;
        }
    }
    return true;
}
