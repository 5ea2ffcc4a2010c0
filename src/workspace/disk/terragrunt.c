/* Ties a Terragrunt folder to what it runs and reads: its source, the folders of the variable
 * files that it names, and those above it, where searches look. */
#include "os/file.h"
#include "os/path.h"
#include "workspace/disk/surroundings.h"
#include "workspace/terragrunt/config.h"
#include "workspace/terragrunt/needs.h"
#include "workspace/text.h"

void tree_read_terragrunt(Arena *kept, Memory memory, TreeModule *module, TreeFile *file,
                          Str bytes) {
    /* Such a tree is needed again, for each folder that includes the file. */
    if (str_contains(bytes, "path_relative_to_include")) {
        bytes = str_copy(kept, bytes);
        memory.arena = kept;
    }
    const Node *body = terragrunt_block_in(memory, bytes);
    if (!body) {
        return;
    }
    module->has_terragrunt_block = true;
    file->has_terragrunt_block = true;
    file->includes = object_find(body, "include") != NULL;
    Str folder = path_parent(file->entry->path);
    PathContext context = {memory.arena, folder, folder, NULL};
    PathValues values = path_values_of(memory.arena, body);
    FOR_VECTOR (value, values) {
        Str path = folder_named_by(&context, *value);
        if (!path.size) {
            continue;
        }
        VECTOR_PUSH(kept, module->terragrunt_folders, str_copy(kept, path));
        if (memory.arena == kept && differs_by_includer(*value)) {
            VECTOR_PUSH(kept, module->inherited_paths, (InheritedPath){*value, folder});
        }
    }
}

static bool has_terragrunt_input(const Folder *folder) {
    FOR_VECTOR (entry, folder->entries) {
        if (entry->role != FILE_CONFIGURATION) {
            return true;
        }
    }
    return false;
}

/* This and the next ask the disk only about a folder that is not listed. */
static bool is_top_of_repository(const Tree *tree, Arena *scratch, Str real) {
    const Folder *folder = map_get(&tree->folders_by_path, real);
    if (folder && folder->listed) {
        return folder->is_repository;
    }
    return is_repository(scratch, real);
}

static bool has_file(const Tree *tree, Arena *scratch, Str real, Str name) {
    const Folder *folder = map_get(&tree->folders_by_path, real);
    if (!folder || !folder->listed || folder->error) {
        return file_exists(path_join(scratch, real, name));
    }
    FOR_VECTOR (entry, folder->entries) {
        if (str_equal(path_name(entry->path), name)) {
            return true;
        }
    }
    return false;
}

/* The nearest folder above that holds a configuration to include, or an empty path. */
static Str parent_folder(const Tree *tree, Arena *scratch, Str real) {
    while (!path_is_root(real) && !is_top_of_repository(tree, scratch, real)) {
        real = path_parent(real);
        if (has_file(tree, scratch, real, STR(OLD_CONFIG_NAME)) ||
            has_file(tree, scratch, real, STR(NEW_CONFIG_NAME))) {
            return real;
        }
    }
    return (Str){0};
}

static void join_named(Tree *tree, Arena *scratch, TreeModule *module, Str path) {
    Folder *folder = tree_folder_at(tree, scratch, path);
    if (folder && folder->entries.count) {
        TreeModule *named = tree_module(tree, folder);
        tree_join(module, named);
        if (folder->has_configuration) {
            VECTOR_PUSH(tree->arena, module->links, (TreeLink){.source = path, .callee = named});
        }
    }
}

/* The folder at `real` if a search could find something there, else NULL. Outside the PATHs, only
 * the folders up to `top` are read. */
static Folder *searchable_folder(Tree *tree, Str real, Str top) {
    Folder *folder = map_get(&tree->folders_by_path, real);
    if (top.size && path_within(real, top)) {
        folder = tree_listed_folder(tree, real);
    } else if (!folder || !folder->module) {
        return NULL;
    }
    return has_terragrunt_input(folder) ? folder : NULL;
}

static void join_above(Tree *tree, Arena *scratch, TreeModule *module, Str start, Str top) {
    Str real = start;
    while (!path_is_root(real)) {
        real = path_parent(real);
        Folder *folder = searchable_folder(tree, real, top);
        if (!folder) {
            continue;
        }
        tree_join(module, tree_module(tree, folder));
        FOR_VECTOR (inherited, folder->module->inherited_paths) {
            PathContext context = {tree->arena, start, inherited->folder, NULL};
            Str path = folder_named_by(&context, inherited->value);
            if (path.size) {
                join_named(tree, scratch, module, path);
            }
        }
    }
}

/* A terragrunt.hcl needs its source only to have a state matched to the code. */
static void join_upgraded_source(Tree *tree, Arena *scratch, TreeModule *module,
                                 const Entry *entry) {
    Str bytes = {0};
    if (entry_read(scratch, entry, &bytes)) {
        return;
    }
    Memory memory = {scratch, arena_inner(scratch)};
    const Node *root = parse_hcl2(memory, without_byte_order_mark(bytes)).root;
    const Node *settings = item_value(object_find(root, "terraform"));
    const Node *source = item_value(object_find(settings, "source"));
    Str folder = path_parent(entry->path);
    PathContext context = {tree->arena, folder, folder, NULL};
    Str path = source ? folder_named_by(&context, source) : (Str){0};
    if (path.size) {
        join_named(tree, scratch, module, path);
    }
}

void tree_link_terragrunt(Tree *tree, Arena *scratch, TreeModule *module) {
    FOR_VECTOR (file, module->files) {
        Str real = path_parent(file->entry->path);
        if (file->has_terragrunt_block) {
            Str top = {0};
            if (file->includes) {
                top = parent_folder(tree, scratch, real);
            }
            join_above(tree, scratch, module, real, top);
        } else if (file->entry->role == FILE_TERRAGRUNT && tree->scope->has_states) {
            join_upgraded_source(tree, scratch, module, file->entry);
        }
    }
    FOR_VECTOR (path, module->terragrunt_folders) {
        join_named(tree, scratch, module, *path);
    }
}

/* A terragrunt.hcl may name the variable file of a parent that is yet to be upgraded. */
void tree_link_upgraded_terragrunt(Tree *tree, TreeModule *module) {
    FOR_VECTOR (file, module->files) {
        Str real = path_parent(file->entry->path);
        while (file->entry->role == FILE_TERRAGRUNT && !path_is_root(real)) {
            real = path_parent(real);
            const Folder *above = map_get(&tree->folders_by_path, real);
            if (above && above->module && above->module->has_terragrunt_block) {
                tree_join(module, above->module);
            }
        }
    }
}
