/* Tells a submodule from a clone or a work tree that merely lies below a PATH. */
#include "workspace/disk/submodules.h"

#include "os/file.h"
#include "os/path.h"

enum { MOST_BYTES = 1024 * 1024 };

static Str text_of(const Tree *tree, const Folder *folder, Str name) {
    Str text = {0};
    file_read(tree->arena, path_join(tree->arena, folder->real, name), MOST_BYTES, &text);
    return text;
}

/* Reads the lines such as "path = vendor/network". */
static void note_listed_paths(Tree *tree, Folder *folder) {
    Str rest = text_of(tree, folder, STR(".gitmodules"));
    while (rest.size) {
        Str value = str_cut(&rest, '\n');
        Str key = str_trim(str_cut(&value, '='));
        if (str_is(key, "path")) {
            Str way = str_replace(tree->arena, str_trim(value), STR("\""), STR(""));
            map_set(tree->arena, &tree->listed_submodules,
                    path_follow(tree->arena, folder->real, way), folder);
        }
    }
}

/* Its .git is a file: "gitdir: ../../.git/modules/vendor/network". */
static bool has_git_link(const Tree *tree, const Folder *folder) {
    if (!folder->is_repository) {
        return false;
    }
    Str link = text_of(tree, folder, STR(".git"));
    /* A work tree is one only if "/modules/" follows, as in .git/worktrees/x/modules/network. */
    size_t work_trees = str_find(link, STR("/worktrees/"));
    if (work_trees != STR_NOT_FOUND) {
        return str_contains(str_from(link, work_trees), "/modules/");
    }
    return str_contains(link, "/modules/");
}

bool leave_out_if_submodule(Tree *tree, Folder *folder) {
    bool is_submodule =
        map_get(&tree->listed_submodules, folder->real) || has_git_link(tree, folder);
    if (!is_submodule || map_get(&tree->scope->roots_by_path, folder->real)) {
        if (folder->has_git_modules) {
            note_listed_paths(tree, folder);
        }
        return false;
    }
    map_set(tree->arena, &tree->scope->submodules, folder->real, folder);
    folder->searched = false;
    if (folder->entries.count || folder->subfolders.count) {
        Diagnostic note =
            file_problem(scope_show(tree->arena, tree->scope, folder->real),
                         STR("this git submodule is left as it is"),
                         STR("A submodule is upgraded only if it is named as a PATH."));
        note.level = LEVEL_NOTE;
        VECTOR_PUSH(tree->arena, tree->problems, note);
    }
    return true;
}
