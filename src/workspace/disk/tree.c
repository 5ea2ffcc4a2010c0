/* Finds the modules in the PATHs: which folders are modules, and which files belong to each. */
#include "workspace/disk/tree.h"

#include "os/file.h"
#include "os/path.h"
#include "workspace/disk/stray_values.h"
#include "workspace/disk/surroundings.h"
#include "workspace/remote_states/link.h"

Folder *tree_folder(Tree *tree, Str real) {
    Folder *folder = map_get(&tree->folders_by_path, real);
    if (!folder) {
        folder = ARENA_NEW(tree->arena, Folder);
        folder->real = str_copy(tree->arena, real);
        map_set(tree->arena, &tree->folders_by_path, folder->real, folder);
        VECTOR_PUSH(tree->arena, tree->folders, folder);
    }
    return folder;
}

Folder *tree_listed_folder(Tree *tree, Str real) {
    Folder *folder = tree_folder(tree, real);
    if (!folder->listed) {
        folder_list(tree->arena, tree->scope, folder);
    }
    return folder;
}

Folder *tree_folder_at(Tree *tree, Arena *scratch, Str path) {
    /* A path that the tree knows is real already. */
    if (map_get(&tree->folders_by_path, path)) {
        return tree_listed_folder(tree, path);
    }
    /* Most others are registry addresses, which one system call rules out. */
    if (!file_exists(path)) {
        return NULL;
    }
    Str real = path_real(scratch, path);
    return real.size ? tree_listed_folder(tree, real) : NULL;
}

static void add_files(Arena *arena, TreeModule *module, Folder *folder) {
    folder->module = module;
    module->partly_listed |= folder->error != 0;
    module->interrupted |= folder->has_journal;
    FOR_VECTOR (entry, folder->entries) {
        TreeFile file = {.name = path_below(entry->path, module->folder->real), .entry = entry};
        VECTOR_PUSH(arena, module->files, file);
        module->wanted |= entry->wanted;
    }
    Str way = path_below(folder->real, module->folder->real);
    FOR_VECTOR (name, folder->other_names) {
        VECTOR_PUSH(arena, module->other_names, path_join(arena, way, *name));
    }
}

TreeModule *tree_module(Tree *tree, Folder *folder) {
    if (!folder->module) {
        TreeModule *module = ARENA_NEW(tree->arena, TreeModule);
        module->folder = folder;
        add_files(tree->arena, module, folder);
        VECTOR_PUSH(tree->arena, tree->modules, module);
    }
    return folder->module;
}

void add_module_once(Arena *arena, TreeModules *modules, TreeModule *module) {
    FOR_VECTOR (listed, *modules) {
        if (*listed == module) {
            return;
        }
    }
    VECTOR_PUSH(arena, *modules, module);
}

/* The tree knows each folder from a module up to the top of its repository. */
Str tree_top_above(const Tree *tree, Str real) {
    Str top = real;
    for (Str above = real; !path_is_root(above); above = path_parent(above)) {
        const Folder *folder = map_get(&tree->folders_by_path, above);
        if (folder->is_repository) {
            return above;
        }
        if (map_get(&tree->scope->roots_by_path, above)) {
            top = above;
        }
    }
    return top;
}

/* The nearest folder with configuration from which the search came down to this one. */
static Folder *owner_of(const Tree *tree, Folder *folder) {
    Folder *above = folder;
    while (above && above->searched) {
        if (above->has_configuration) {
            return above;
        }
        if (path_is_root(above->real)) {
            break;
        }
        above = map_get(&tree->folders_by_path, path_parent(above->real));
    }
    return folder;
}

static bool has_wanted_entry(const Folder *folder) {
    FOR_VECTOR (entry, folder->entries) {
        if (entry->wanted) {
            return true;
        }
    }
    return false;
}

static void form_modules(Tree *tree) {
    FOR_VECTOR (folder, tree->folders) {
        if (has_wanted_entry(*folder)) {
            tree_module(tree, owner_of(tree, *folder));
        }
    }
    /* A folder such as env/, with only variable files, belongs to the module above it. */
    FOR_VECTOR (folder, tree->folders) {
        bool may_hold_variables = (*folder)->entries.count ||
                                  ((*folder)->error && scope_holds(tree->scope, (*folder)->real));
        if (!may_hold_variables) {
            continue;
        }
        Folder *owner = owner_of(tree, *folder);
        if (owner != *folder && owner->module) {
            add_files(tree->arena, owner->module, *folder);
        }
    }
}

static void note_unfollowed_link(Tree *tree, Str link) {
    Str target = path_real(tree->arena, link);
    if (target.size && scope_finds(tree->scope, link, true) && !scope_holds(tree->scope, target)) {
        const Folder *folder = tree_listed_folder(tree, target);
        if (folder->has_configuration && !folder->module) {
            Diagnostic note = file_problem(
                scope_show(tree->arena, tree->scope, link),
                STR("this link leads to a module outside the PATHs, which is left as it is"),
                STR("A link to a folder is followed only if it is named as a PATH."));
            note.level = LEVEL_NOTE;
            VECTOR_PUSH(tree->arena, tree->problems, note);
        }
    }
}

static void collect_problems(Tree *tree) {
    /* Looking behind a link adds folders, which are not ours to report on. */
    size_t count = tree->folders.count;
    for (size_t i = 0; i < count; i++) {
        const Folder *folder = tree->folders.items[i];
        if (folder->error && scope_allows_new_files(tree->scope, folder->real)) {
            Str path = scope_show(tree->arena, tree->scope, folder->real);
            VECTOR_PUSH(tree->arena, tree->problems,
                        file_failure(tree->arena, path, "read this folder", folder->error));
        }
        FOR_VECTOR (link, folder->linked_folders) {
            note_unfollowed_link(tree, *link);
        }
        FOR_VECTOR (path, folder->leftovers) {
            VECTOR_PUSH(tree->arena, tree->leftovers, *path);
        }
    }
}

Tree tree_find(Arena *arena, Scope *scope, Workers *workers) {
    Tree tree = {.arena = arena, .scope = scope, .workers = workers};
    tree_search(&tree);
    form_modules(&tree);
    tree_link(&tree);
    tree_read_surroundings(&tree);
    tree_share_stray_values(&tree);
    link_remote_states(&tree);
    tree_form_groups(&tree);
    collect_problems(&tree);
    return tree;
}
