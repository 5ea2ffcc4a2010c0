/* Lists the folders under the PATHs, one level at a time. Links to folders are not followed. */
#include "os/path.h"
#include "workspace/disk/submodules.h"

enum {
    FOLDERS_PER_THREAD = 32,
    /* How far above a PATH with only variable files their module may be: env/prod/x.tfvars. */
    MOST_LEVELS_UP = 2
};

typedef struct Depth {
    Tree *tree;
    VECTOR(Folder *) folders;
} Depth;

static void add_folder(Depth *depth, Str real) {
    Folder *folder = tree_folder(depth->tree, real);
    if (!folder->searched) {
        folder->searched = true;
        VECTOR_PUSH(depth->tree->arena, depth->folders, folder);
    }
}

static void list_folder(Worker *worker, size_t index, void *context) {
    const Depth *depth = context;
    Folder *folder = depth->folders.items[index];
    if (!folder->listed) {
        folder_list(&worker->kept, depth->tree->scope, folder);
    }
}

static void list_all(Depth *depth) {
    size_t count = depth->folders.count;
    workers_run(depth->tree->workers, count / FOLDERS_PER_THREAD, count, list_folder, depth);
}

typedef bool Enters(const Tree *tree, const Folder *parent, Str subfolder, bool is_first_level);

static bool enters_paths(const Tree *tree, const Folder *parent, Str subfolder, bool is_first) {
    (void)parent, (void)is_first;
    return scope_finds(tree->scope, subfolder, true);
}

static void search_down(Depth depth, Enters *enters) {
    for (bool first = true; depth.folders.count; first = false) {
        list_all(&depth);
        Depth next = {.tree = depth.tree};
        FOR_VECTOR (folder, depth.folders) {
            if (enters == enters_paths && leave_out_if_submodule(depth.tree, *folder)) {
                continue;
            }
            FOR_VECTOR (subfolder, (*folder)->subfolders) {
                if (enters(depth.tree, *folder, *subfolder, first)) {
                    add_folder(&next, *subfolder);
                }
            }
        }
        depth = next;
    }
}

/* Below a module that is only partly in the PATHs, its variable files are needed. */
static bool enters_module(const Tree *tree, const Folder *parent, Str subfolder, bool is_first) {
    (void)tree, (void)subfolder;
    return is_first || !parent->has_configuration;
}

/* A folder is listed before it is known to be a submodule, and so may be a link into one. */
static void select_again(Tree *tree) {
    for (size_t i = 0; tree->scope->submodules.count && i < tree->folders.count; i++) {
        FOR_VECTOR (entry, tree->folders.items[i]->entries) {
            entry_select(entry, tree->scope);
        }
    }
}

static void mark_folders_above_configuration(Tree *tree) {
    FOR_VECTOR (folder, tree->folders) {
        Folder *above = (*folder)->has_configuration ? *folder : NULL;
        while (above && !above->above_configuration) {
            above->above_configuration = true;
            above = map_get(&tree->folders_by_path, path_parent(above->real));
        }
    }
}

static const Folder *module_at_or_above(Tree *tree, const Folder *folder) {
    for (int level = 0; level < MOST_LEVELS_UP; level++) {
        if (!folder->has_configuration && !folder->is_repository) {
            folder = tree_listed_folder(tree, path_parent(folder->real));
        }
    }
    return folder->has_configuration ? folder : NULL;
}

void tree_search(Tree *tree) {
    Depth paths = {.tree = tree};
    FOR_VECTOR (root, tree->scope->roots) {
        if (!(*root)->is_file && scope_finds(tree->scope, (*root)->real, true)) {
            add_folder(&paths, (*root)->real);
        }
    }
    search_down(paths, enters_paths);
    select_again(tree);
    mark_folders_above_configuration(tree);

    Depth modules = {.tree = tree};
    FOR_VECTOR (root, tree->scope->roots) {
        Str real = (*root)->real;
        if (scope_holds(tree->scope, real)) {
            Folder *folder = tree_listed_folder(tree, (*root)->is_file ? path_parent(real) : real);
            const Folder *module =
                folder->above_configuration ? NULL : module_at_or_above(tree, folder);
            if (module) {
                add_folder(&modules, module->real);
            }
        }
    }
    search_down(modules, enters_module);
}
