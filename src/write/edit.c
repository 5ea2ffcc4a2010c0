#include "write/edit.h"

#include "os/file.h"
#include "os/path.h"

#include <stdlib.h>

static int compare_name(const void *name, const void *file) {
    return str_compare(*(const Str *)name, ((const TreeFile *)file)->name);
}

static const Entry *entry_of(const TreeModule *module, const InputFile *input) {
    const TreeFile *file =
        bsearch(&input->name, module->files.items, module->files.count, sizeof *file, compare_name);
    return file->entry;
}

bool edit_place(Arena *arena, const Scope *scope, const TreeModule *module, const Change *change,
                Edit *edit, Diagnostic *problem) {
    *edit = (Edit){.kind = change->kind, .after = change->text};
    const Entry *entry = change->file ? entry_of(module, change->file) : NULL;
    bool allowed = true;
    if (entry) {
        edit->model = entry->content;
    }
    if (entry && change->kind != CHANGE_CREATE) {
        if (change->kind != CHANGE_EDIT && entry->shared_id) {
            *problem = file_problem(
                change->file->path,
                STR("this file must be renamed or removed, which would break a symbolic link"),
                STR("Replace the link with a copy of the file, and run tfupgrade again."));
            return false;
        }
        edit->old_path = entry->content;
        edit->before = change->file->bytes;
        allowed = scope_holds(scope, entry->content);
    }
    if (change->kind == CHANGE_EDIT) {
        edit->new_path = edit->old_path;
    } else if (change->kind != CHANGE_DELETE) {
        edit->new_path = path_join(arena, module->folder->real, change->name);
        allowed = allowed && scope_allows_new_files(scope, path_parent(edit->new_path));
    }
    if (!allowed) {
        Str real = edit->old_path.size ? edit->old_path : edit->new_path;
        *problem = file_problem(scope_show(arena, scope, real),
                                STR("this file must change too, but is outside the PATHs"),
                                STR("Name its folder as a PATH, and do not exclude it."));
    }
    return allowed;
}
