/* Finds what ties modules together: calls, and files that they share through links. */
#include "base/limits.h"
#include "os/file.h"
#include "os/path.h"
#include "workspace/disk/tree.h"
#include "workspace/sources.h"

#include <stdlib.h>

enum { MODULES_PER_THREAD = 8 };

static int compare_files(const void *a, const void *b) {
    return str_compare(((const TreeFile *)a)->name, ((const TreeFile *)b)->name);
}

static void read_sources(Worker *worker, Arena *parser, TreeModule *module, TreeFile *file) {
    Memory memory = {&worker->scratch, parser};
    Entry *entry = file->entry;
    Str bytes = {0};
    entry->error = file_read(&worker->scratch, entry->content, MOST_FILE_BYTES, &bytes);
    module->bytes += bytes.size;
    if (entry->role == FILE_VARIABLES) {
        tree_read_terragrunt(&worker->kept, memory, module, file, entry->error ? STR("") : bytes);
        return;
    }
    StrVector sources = entry->error ? (StrVector){0} : list_sources(memory, bytes);
    FOR_VECTOR (source, sources) {
        VECTOR_PUSH(&worker->kept, module->sources, str_copy(&worker->kept, *source));
    }
}

/* What goes wrong here is reported when the group is loaded. */
static void try_to_read_sources(Worker *worker, TreeModule *module, TreeFile *file) {
    jmp_buf exhausted;
    Arena *parser = ARENA_NEW(&worker->scratch, Arena);
    worker->scratch.on_exhausted = parser->on_exhausted = &exhausted;
    if (setjmp(exhausted)) {
        module->too_large = true;
    } else {
        read_sources(worker, parser, module, file);
    }
    worker->scratch.on_exhausted = NULL;
    arena_free(parser);
    arena_reset(&worker->scratch);
}

static void read_module(Worker *worker, size_t index, void *context) {
    TreeModule *module = ((TreeModule **)context)[index];
    qsort(module->files.items, module->files.count, sizeof(TreeFile), compare_files);
    FOR_VECTOR (file, module->files) {
        if (file->entry->role != FILE_TERRAGRUNT && !file->entry->error) {
            try_to_read_sources(worker, module, file);
        }
    }
}

static Folder *called_folder(Tree *tree, Arena *scratch, const TreeModule *caller, Str source) {
    source = source_without_query(source);
    if (!source.size || memchr(source.data, '\0', source.size)) {
        return NULL;
    }
    Folder *folder =
        tree_folder_at(tree, scratch, path_follow(scratch, caller->folder->real, source));
    return folder && folder->has_configuration ? folder : NULL;
}

static void link_calls(Tree *tree, Arena *scratch, TreeModule *caller) {
    Map seen = {0};
    FOR_VECTOR (source, caller->sources) {
        void **place = map_place(scratch, &seen, *source);
        Folder *folder = *place ? NULL : called_folder(tree, scratch, caller, *source);
        *place = source;
        if (folder) {
            TreeLink link = {*source, tree_module(tree, folder)};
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
            if (target) {
                file->entry->shared_id = target->id;
                tree_join(*module, target->first_user);
            }
        }
    }
}

/* Each round may find called modules outside the PATHs, which the next one reads. */
void tree_link(Tree *tree) {
    Arena scratch = {0};
    for (size_t done = 0; done < tree->modules.count;) {
        size_t count = tree->modules.count - done;
        workers_run(tree->workers, count / MODULES_PER_THREAD, count, read_module,
                    tree->modules.items + done);
        for (; count; count--) {
            link_calls(tree, &scratch, tree->modules.items[done]);
            tree_link_terragrunt(tree, &scratch, tree->modules.items[done++]);
            arena_reset(&scratch);
        }
    }
    arena_free(&scratch);
    FOR_VECTOR (module, tree->modules) {
        tree_link_upgraded_terragrunt(tree, *module);
    }
    link_shared_files(tree);
}
