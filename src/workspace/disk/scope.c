/* Resolves the PATHs, and says what lies within them and how to show it. */
#include "workspace/disk/scope.h"

#include "os/file.h"
#include "os/path.h"
#include "workspace/disk/exclude.h"
#include "workspace/input.h"

#include <errno.h>
#include <sys/stat.h>

static Str without_final_slashes(Str path) {
    while (path.size > 1 && str_ends(path, STR("/"))) {
        path.size--;
    }
    return path;
}

static void add_root(Arena *arena, Scope *scope, Str real, Str given, bool is_file) {
    void **place = map_place(arena, &scope->roots_by_path, real);
    if (*place) {
        return;
    }
    Root *root = ARENA_NEW(arena, Root);
    *root = (Root){real, without_final_slashes(given), is_file};
    *place = root;
    VECTOR_PUSH(arena, scope->roots, root);
    if (is_file) {
        map_set(arena, &scope->folders_of_files, path_parent(real), root);
    }
}

/* The file itself is not resolved: it may be a link, or be missing until a journal is undone. */
static void add_file(Arena *arena, Scope *scope, Str given) {
    Str folder = path_real(arena, path_parent(given));
    if (folder.size) {
        add_root(arena, scope, path_join(arena, folder, path_name(given)), given, true);
    }
}

static void add_path(Arena *arena, Scope *scope, Str given) {
    struct stat status;
    Str real = path_real(arena, given);
    bool found = real.size && stat(real.data, &status) == 0;
    if (!found) {
        int error = errno;
        VECTOR_PUSH(arena, scope->problems, file_failure(arena, given, "open this path", error));
    }
    if (found && S_ISDIR(status.st_mode)) {
        add_root(arena, scope, real, given, false);
    } else if (file_role(path_name(given)) != FILE_OTHER) {
        add_file(arena, scope, given);
    } else if (found && !excludes_match(scope->excludes, given, given)) {
        VECTOR_PUSH(arena, scope->problems,
                    file_problem(given, STR("Terraform does not read a file of this name"),
                                 STR("Name a folder, or a .tf, .tf.json, .tfvars, .tfvars.json "
                                     "or terragrunt.hcl file.")));
    }
}

Scope scope_resolve(Arena *arena, StrVector paths, StrVector excludes) {
    Scope scope = {.current_folder = path_real(arena, STR(".")), .excludes = excludes};
    FOR_VECTOR (path, paths) {
        add_path(arena, &scope, *path);
    }
    return scope;
}

static const Root *nearest_root(const Scope *scope, Str real) {
    /* The usual case needs no look-up for each folder on the way. */
    if (scope->roots.count == 1 && path_within(real, scope->roots.items[0]->real)) {
        return scope->roots.items[0];
    }
    const Root *root = map_get(&scope->roots_by_path, real);
    while (!root && !path_is_root(real)) {
        real = path_parent(real);
        root = map_get(&scope->roots_by_path, real);
    }
    return root;
}

static bool below_current_folder(const Scope *scope, Str real) {
    return scope->current_folder.size && path_within(real, scope->current_folder);
}

bool is_skipped_folder(Str name) {
    return str_starts(name, STR(".")) || str_is(name, "node_modules");
}

static bool is_in_submodule(const Scope *scope, const Root *root, Str real) {
    for (; scope->submodules.count && real.size > root->real.size; real = path_parent(real)) {
        if (map_get(&scope->submodules, real)) {
            return true;
        }
    }
    return false;
}

/* The folders above a PATH are not matched by name, or `--exclude test` would empty
 * /srv/test/infra. Those of a file are, since a hook names the files of a whole tree. */
static bool is_excluded(const Scope *scope, const Root *root, Str real) {
    if (is_in_submodule(scope, root, real)) {
        return true;
    }
    if (!scope->excludes.count) {
        return false;
    }
    bool near = below_current_folder(scope, real);
    Str from_here = real;
    if (near) {
        from_here = path_below(real, scope->current_folder);
    }
    Str from_root = path_below(real, root->real);
    Str with_root = path_below(real, path_parent(root->real));
    if (near && (root->is_file || from_here.size < with_root.size)) {
        with_root = from_here;
    }
    return excludes_match(scope->excludes, from_here, with_root) ||
           excludes_match(scope->excludes, from_root, (Str){0}) ||
           excludes_match(scope->excludes, real, (Str){0});
}

bool scope_holds(const Scope *scope, Str real) {
    const Root *root = nearest_root(scope, real);
    return root && !is_excluded(scope, root, real);
}

bool scope_finds(const Scope *scope, Str real, bool is_folder) {
    const Root *root = nearest_root(scope, real);
    if (!root || is_excluded(scope, root, real)) {
        return false;
    }
    /* A hidden file may be found, as .secret.auto.tfvars is, but nothing in a hidden folder. */
    Str folder = real;
    if (!is_folder && !root->is_file) {
        folder = path_parent(real);
    }
    Str way = path_below(folder, root->real);
    while (way.size) {
        if (is_skipped_folder(str_cut(&way, '/'))) {
            return false;
        }
    }
    return true;
}

bool scope_allows_new_files(const Scope *scope, Str folder) {
    return scope_holds(scope, folder) || map_get(&scope->folders_of_files, folder);
}

Str scope_show(Arena *arena, const Scope *scope, Str real) {
    if (below_current_folder(scope, real)) {
        return path_join(arena, STR("."), path_below(real, scope->current_folder));
    }
    const Root *root = nearest_root(scope, real);
    if (root) {
        return path_join(arena, root->shown, path_below(real, root->real));
    }
    const Root *first = scope->roots.items[0];
    bool absolute = !scope->current_folder.size || str_starts(first->shown, STR("/"));
    if (absolute) {
        return str_copy(arena, real);
    }
    return path_relative(arena, scope->current_folder, real);
}
