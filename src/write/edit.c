/* Finds the real files behind a change, and refuses one that may not be made. */
#include "write/edit.h"

#include "os/file.h"
#include "os/path.h"
#include "workspace/remote/editions.h"

#include <stdlib.h>

static int compare_name(const void *name, const void *file) {
    return str_compare(*(const Str *)name, ((const TreeFile *)file)->name);
}

static const Entry *entry_of(const TreeModule *module, const InputFile *input) {
    const TreeFile *file =
        bsearch(&input->name, module->files.items, module->files.count, sizeof *file, compare_name);
    return file->entry;
}

static bool refuse_outside(Arena *arena, const Scope *scope, const Edit *edit,
                           Diagnostic *problem) {
    Str real = edit->old_path.size ? edit->old_path : edit->new_path;
    *problem = file_problem(scope_show(arena, scope, real),
                            STR("this file must change too, but is outside the PATHs"),
                            STR("Name its folder as a PATH, and do not exclude it."));
    return false;
}

bool edit_place(Arena *arena, const Scope *scope, const TreeModule *module, const Change *change,
                Edit *edit, Diagnostic *problem) {
    *edit = (Edit){.kind = change->kind, .model = change->model, .after = change->text};
    bool takes_name_away = change->kind == CHANGE_RENAME || change->kind == CHANGE_DELETE;
    bool makes_name = change->kind == CHANGE_RENAME || change->kind == CHANGE_CREATE;
    if (change->file) {
        const Entry *entry = entry_of(module, change->file);
        if (takes_name_away && entry->shared_id) {
            *problem = file_problem(
                change->file->path,
                STR("this file must be renamed or removed, which would break a symbolic link"),
                STR("Replace the link with a copy of the file, and run tfupgrade again."));
            return false;
        }
        edit->model = entry->content;
        /* A new file takes only its permissions from the file that it comes from. */
        if (change->kind != CHANGE_CREATE) {
            edit->old_path = entry->content;
            edit->before = change->file->bytes;
        }
    }
    if (edit->old_path.size && !scope_holds(scope, edit->old_path)) {
        return refuse_outside(arena, scope, edit, problem);
    }
    if (makes_name) {
        edit->new_path = path_follow(arena, module_place(arena, module), change->name);
        if (!scope_allows_new_files(scope, path_parent(edit->new_path))) {
            return refuse_outside(arena, scope, edit, problem);
        }
    } else if (change->kind == CHANGE_EDIT) {
        edit->new_path = edit->old_path;
    }
    return true;
}
