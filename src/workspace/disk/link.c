/* Finds what ties modules together: calls, and files that they share through links. */
#include "workspace/remote/link.h"
#include "os/path.h"
#include "workspace/disk/tree.h"
#include "workspace/remote/editions.h"

static TreeModule *called_module(Tree *tree, Arena *scratch, const TreeModule *caller, Str source) {
    source = source_without_query(source);
    if (!could_be_folder(source) || memchr(source.data, '\0', source.size)) {
        return NULL;
    }
    if (caller->remotes.edition) {
        Str way = path_join(scratch, caller->remotes.way, source);
        return str_starts(source, STR("/")) ? NULL
                                            : edition_module(tree, caller->remotes.edition, way);
    }
    Folder *folder =
        tree_folder_at(tree, scratch, path_follow(scratch, caller->folder->real, source));
    if (!folder || !folder->has_configuration) {
        return NULL;
    }
    return tree_module(tree, folder);
}

static void link_calls(Tree *tree, Arena *scratch, TreeModule *caller) {
    Map seen = {0};
    FOR_VECTOR (call, caller->calls) {
        if (map_get(&seen, call->source)) {
            continue;
        }
        map_set(scratch, &seen, call->source, call);
        TreeLink link = {.source = call->source,
                         .callee = called_module(tree, scratch, caller, call->source)};
        if (link.callee) {
            VECTOR_PUSH(tree->arena, caller->links, link);
            tree_join(caller, link.callee);
        }
    }
}

typedef struct SharedFile {
    TreeModule *first_user;
    uint32_t id;
} SharedFile;

static void add_link_target(Tree *tree, Map *shared, TreeModule *module, const Entry *link) {
    module->interrupted |= tree_listed_folder(tree, path_parent(link->content))->has_journal;
    void **place = map_place(tree->arena, shared, link->content);
    if (!*place) {
        SharedFile *file = ARENA_NEW(tree->arena, SharedFile);
        *file = (SharedFile){module, (uint32_t)shared->count};
        *place = file;
    }
}

/* Modules that link to one variables.tf must agree on how it changes. */
static void link_shared_files(Tree *tree) {
    Map shared = {0};
    FOR_VECTOR (module, tree->modules) {
        FOR_VECTOR (file, (*module)->files) {
            if (file->entry->is_link && !file->entry->error) {
                add_link_target(tree, &shared, *module, file->entry);
            }
        }
    }
    FOR_VECTOR (module, tree->modules) {
        FOR_VECTOR (file, (*module)->files) {
            const SharedFile *target = map_get(&shared, file->entry->content);
            if (target && !(*module)->remotes.edition) {
                file->entry->shared_id = target->id;
                tree_join(*module, target->first_user);
            }
        }
    }
}

/* Each round may find called modules outside the PATHs, which the next one reads. */
void tree_link(Tree *tree) {
    Arena scratch = {0};
    Finder finder = {.tree = tree, .arena = tree->arena};
    size_t first = 0;
    while (first < tree->modules.count) {
        size_t end = tree->modules.count;
        tree_read_modules(tree, first);
        for (size_t i = first; i < end; i++) {
            link_calls(tree, &scratch, tree->modules.items[i]);
            tree_link_terragrunt(tree, &scratch, tree->modules.items[i]);
            arena_reset(&scratch);
        }
        first = end;
        if (first == tree->modules.count) {
            link_remote_calls(&finder);
        }
    }
    report_unused_given(&finder);
    arena_free(&scratch);
    FOR_VECTOR (module, tree->modules) {
        tree_link_upgraded_terragrunt(tree, *module);
    }
    link_shared_files(tree);
}
