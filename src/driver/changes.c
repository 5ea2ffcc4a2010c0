#include "driver/changes.h"

#include "base/path.h"

Draft draft_of_input(Arena *arena, const InputGroup *group) {
    Draft draft = {*group, ARENA_ARRAY(arena, DraftModule, group->count)};
    for (size_t i = 0; i < group->count; i++) {
        FOR_VECTOR (file, group->items[i].files) {
            VECTOR_PUSH(arena, draft.modules[i].origins, (Origin){file, false});
        }
    }
    return draft;
}

static void add_unit(Arena *arena, const Unit *unit, const DraftModule *before, InputModule *module,
                     DraftModule *draft) {
    const InputModule *read = unit->module->input;
    Origin origin =
        unit->input ? before->origins.items[unit->input - read->files.items] : (Origin){0};
    origin.is_new |= unit->is_new;
    if (unit->deleted) {
        if (!origin.is_new) {
            VECTOR_PUSH(arena, draft->deleted, origin.file);
        }
        return;
    }
    InputFile file = unit->is_new || !unit->input ? (InputFile){.selected = true} : *unit->input;
    if (!str_equal(file.name, unit->name)) {
        file.path = path_join(arena, read->path, unit->name);
    }
    file.name = unit->name;
    file.bytes = unit->output;
    VECTOR_PUSH(arena, module->files, file);
    VECTOR_PUSH(arena, draft->origins, origin);
}

/* A module stays 0.11 code if it was not written, or only in part. */
static Release release_after(const Module *module) {
    if (module->past_0_12) {
        return RELEASE_LATER;
    }
    bool is_behind = module->refused || module->input->outside || module->is_held_back;
    return module->legacy && is_behind ? RELEASE_0_11 : RELEASE_0_12;
}

Draft draft_after(const Project *project, const Draft *before) {
    Arena *arena = project->memory.arena;
    Draft draft = {.modules = ARENA_ARRAY(arena, DraftModule, before->group.count)};
    for (size_t i = 0; i < before->group.count; i++) {
        const Module *module = project->modules.items[i];
        InputModule after = *module->input;
        draft.modules[i] = before->modules[i];
        after.must_require_1 = module->must_require_1;
        after.release = release_after(module);
        if (!module->refused && !after.outside) {
            memset(&after.files, 0, sizeof after.files);
            memset(&draft.modules[i].origins, 0, sizeof draft.modules[i].origins);
            FOR_VECTOR (unit, module->units) {
                add_unit(arena, *unit, &before->modules[i], &after, &draft.modules[i]);
            }
            /* Files that were never parsed still hold their names. */
            FOR_VECTOR (file, module->input->files) {
                if (is_terragrunt_file(file)) {
                    add_unit(arena,
                             &(Unit){.module = (Module *)module,
                                     .input = file,
                                     .name = file->name,
                                     .output = file->bytes},
                             &before->modules[i], &after, &draft.modules[i]);
                }
            }
        }
        VECTOR_PUSH(arena, draft.group, after);
    }
    return draft;
}

static bool is_first_copy(Arena *arena, Map *seen, const InputFile *file) {
    void **first =
        file->shared_id
            ? map_place(arena, seen, (Str){(const char *)&file->shared_id, sizeof file->shared_id})
            : NULL;
    bool is_first = !first || !*first;
    if (first) {
        *first = (void *)file;
    }
    return is_first;
}

void list_changes(Arena *arena, const Draft *draft, ModuleOutcome *outcomes) {
    Map shared = {0};
    for (size_t i = 0; i < draft->group.count; i++) {
        const InputModule *module = &draft->group.items[i];
        ModuleOutcome *outcome = &outcomes[i];
        if (outcome->status == STATUS_REFUSED || module->outside) {
            outcome->status = module->outside ? STATUS_OUTSIDE : STATUS_REFUSED;
            continue;
        }
        for (size_t j = 0; j < module->files.count; j++) {
            const InputFile *file = &module->files.items[j];
            Origin origin = draft->modules[i].origins.items[j];
            ChangeKind kind = origin.is_new                              ? CHANGE_CREATE
                              : str_equal(file->name, origin.file->name) ? CHANGE_EDIT
                                                                         : CHANGE_RENAME;
            if (kind != CHANGE_EDIT || (!str_equal(file->bytes, origin.file->bytes) &&
                                        is_first_copy(arena, &shared, origin.file))) {
                VECTOR_PUSH(arena, outcome->changes,
                            (Change){kind, origin.file, file->name, file->bytes});
            }
        }
        FOR_VECTOR (file, draft->modules[i].deleted) {
            VECTOR_PUSH(arena, outcome->changes,
                        (Change){CHANGE_DELETE, *file, (*file)->name, STR("")});
        }
        outcome->status = outcome->changes.count ? STATUS_UPGRADED : STATUS_CURRENT;
    }
}
