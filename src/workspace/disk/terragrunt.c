/* Ties a Terragrunt folder to what it runs and reads: its source, the folders of the variable
 * files that it names, and those above it, where searches look. */
#include "driver/upgrade.h"
#include "os/file.h"
#include "os/path.h"
#include "workspace/disk/surroundings.h"

void tree_read_terragrunt(Worker *worker, TreeModule *module, TreeFile *file, Str bytes) {
    TerragruntNeeds needs = upgrade_list_terragrunt_needs(&worker->scratch, bytes);
    file->has_terragrunt_block = needs.has_block;
    file->includes = needs.includes;
    module->has_terragrunt_block |= needs.has_block;
    FOR_VECTOR (way, needs.folders) {
        Str path = path_follow(&worker->kept, path_parent(file->entry->path), *way);
        StrVector *paths =
            str_contains(path, CHILD_FOLDER) ? &module->child_folders : &module->terragrunt_folders;
        VECTOR_PUSH(&worker->kept, *paths, path);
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

/* The nearest folder above that holds a configuration to include, or an empty path. */
static Str parent_folder(Arena *scratch, Str real) {
    while (!path_is_root(real) && !is_repository(scratch, real)) {
        real = path_parent(real);
        if (file_exists(path_join(scratch, real, STR("terraform.tfvars"))) ||
            file_exists(path_join(scratch, real, STR("terragrunt.hcl")))) {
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
            VECTOR_PUSH(tree->arena, module->links, (TreeLink){path, named});
        }
    }
}

/* Outside the PATHs, only the folders up to `top` are read. */
static void join_above(Tree *tree, Arena *scratch, TreeModule *module, Str start, Str top) {
    for (Str real = start; !path_is_root(real);) {
        real = path_parent(real);
        bool is_read = top.size && path_within(real, top);
        Folder *folder =
            is_read ? tree_listed_folder(tree, real) : map_get(&tree->folders_by_path, real);
        if (!folder || !(is_read || folder->module) || !has_terragrunt_input(folder)) {
            continue;
        }
        tree_join(module, tree_module(tree, folder));
        FOR_VECTOR (pattern, folder->module->child_folders) {
            join_named(
                tree, scratch, module,
                str_replace(tree->arena, *pattern, STR(CHILD_FOLDER), path_below(start, real)));
        }
    }
}

void tree_link_terragrunt(Tree *tree, Arena *scratch, TreeModule *module) {
    FOR_VECTOR (file, module->files) {
        Str real = path_parent(file->entry->path);
        if (file->has_terragrunt_block) {
            Str top = file->includes ? parent_folder(scratch, real) : (Str){0};
            join_above(tree, scratch, module, real, top);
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
