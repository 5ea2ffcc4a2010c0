/* Lists the folders under the PATHs, one level at a time. Links to folders are not followed. */
#include "os/path.h"
#include "workspace/disk/submodules.h"

enum {
    FOLDERS_PER_THREAD = 32,
    /* How far above a PATH with only variable files their module may be: env/prod/x.tfvars. */
    MOST_LEVELS_UP = 2
};

/* The folders at one depth, which are listed side by side. */
typedef struct Layer {
    Tree *tree;
    VECTOR(Folder *) folders;
} Layer;

static void add_folder(Layer *layer, Str real) {
    Folder *folder = tree_folder(layer->tree, real);
    if (!folder->searched) {
        folder->searched = true;
        VECTOR_PUSH(layer->tree->arena, layer->folders, folder);
    }
}

static void list_folder(Worker *worker, size_t index, void *context) {
    const Layer *layer = context;
    Folder *folder = layer->folders.items[index];
    if (!folder->listed) {
        folder_list(&worker->kept, layer->tree->scope, folder);
    }
}

static void list_all(Layer *layer) {
    size_t count = layer->folders.count;
    workers_run(layer->tree->workers, count / FOLDERS_PER_THREAD, count, list_folder, layer);
}

static void search_paths(Layer layer) {
    Tree *tree = layer.tree;
    while (layer.folders.count) {
        list_all(&layer);
        Layer next = {.tree = tree};
        FOR_VECTOR (folder, layer.folders) {
            if (leave_out_if_submodule(tree, *folder)) {
                continue;
            }
            FOR_VECTOR (subfolder, (*folder)->subfolders) {
                if (scope_finds(tree->scope, *subfolder, true)) {
                    add_folder(&next, *subfolder);
                }
            }
        }
        layer = next;
    }
}

/* Below a module that is only partly in the PATHs, its variable files are needed. The search goes
 * no further than the next module down. */
static void search_below_modules(Layer layer) {
    for (bool is_top = true; layer.folders.count; is_top = false) {
        list_all(&layer);
        Layer next = {.tree = layer.tree};
        FOR_VECTOR (folder, layer.folders) {
            if (!is_top && (*folder)->has_configuration) {
                continue;
            }
            FOR_VECTOR (subfolder, (*folder)->subfolders) {
                add_folder(&next, *subfolder);
            }
        }
        layer = next;
    }
}

/* A folder is listed before it is known to be a submodule, and so may be a link into one. */
static void select_again(Tree *tree) {
    if (!tree->scope->submodules.count) {
        return;
    }
    FOR_VECTOR (folder, tree->folders) {
        FOR_VECTOR (entry, (*folder)->entries) {
            entry_select(entry, tree->scope);
        }
    }
}

static void mark_folders_above_configuration(Tree *tree) {
    FOR_VECTOR (folder, tree->folders) {
        if (!(*folder)->has_configuration) {
            continue;
        }
        Folder *above = *folder;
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

/* A PATH such as main.tf or env/ is only a part of a module, all of which must be read. */
static void add_module_around(Layer *modules, const Root *root) {
    Tree *tree = modules->tree;
    if (!scope_holds(tree->scope, root->real)) {
        return;
    }
    Str real = root->is_file ? path_parent(root->real) : root->real;
    const Folder *folder = tree_listed_folder(tree, real);
    if (folder->above_configuration) {
        return;
    }
    const Folder *module = module_at_or_above(tree, folder);
    if (module) {
        add_folder(modules, module->real);
    }
}

void tree_search(Tree *tree) {
    Layer paths = {.tree = tree};
    FOR_VECTOR (root, tree->scope->roots) {
        if (!(*root)->is_file && scope_finds(tree->scope, (*root)->real, true)) {
            add_folder(&paths, (*root)->real);
        }
    }
    search_paths(paths);
    select_again(tree);
    mark_folders_above_configuration(tree);

    Layer modules = {.tree = tree};
    FOR_VECTOR (root, tree->scope->roots) {
        add_module_around(&modules, *root);
    }
    search_below_modules(modules);
}
