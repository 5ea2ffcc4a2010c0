/* Reads each module's files, on all threads, and notes the folders that they name.
 *
 * A caller may lie anywhere in the PATHs, so no group is known until every file has been read. What
 * is read and parsed here is kept for the groups, up to a fixed allowance: past that, memory would
 * follow the size of the tree, and so a group reads its files again. */
#include "base/path.h"
#include "os/process.h"
#include "syntax/tree/walk.h"
#include "workspace/disk/stray_values.h"
#include "workspace/disk/tree.h"
#include "workspace/sources.h"

#include <stdlib.h>

enum {
    MODULES_PER_THREAD = 8,
    MOST_KEPT_BYTES = 32 * 1024 * 1024,
    PARTS_OF_LIMIT = 16, /* under ulimit -v, at most one such part is kept */
    /* A tree's size is known only once it is made, so that of a larger file is not risked. */
    MOST_BYTES_FOR_KEPT_TREE = 64 * 1024
};

typedef struct Round {
    Tree *tree;
    TreeModule **modules;
} Round;

/* One thread's work on one module. */
typedef struct Reader {
    Tree *tree;
    TreeModule *module;
    Arena *kept;
    Memory passing; /* for what is not kept */
} Reader;

static bool take_room(Tree *tree, size_t size) {
    if (atomic_fetch_add(&tree->kept_bytes, size) + size <= tree->most_kept_bytes) {
        return true;
    }
    atomic_fetch_sub(&tree->kept_bytes, size);
    return false;
}

static size_t size_of_tree(const Node *root) {
    size_t size = 0;
    FOR_TREE (node, root) {
        size += sizeof *node;
    }
    return size;
}

static bool may_keep_tree(const Reader *reader, const Entry *entry) {
    return entry->kept_bytes && entry->size <= MOST_BYTES_FOR_KEPT_TREE &&
           atomic_load(&reader->tree->kept_bytes) < reader->tree->most_kept_bytes;
}

static void find_calls(const Reader *reader, Entry *entry, Str bytes) {
    bool reads_state = str_contains(bytes, "terraform_remote_state");
    reader->module->remote_states.is_reader |= reads_state;
    Str name = path_name(entry->path);
    if (!reads_state && !may_call_modules(bytes) && !is_override_name(name)) {
        return;
    }
    if (!may_keep_tree(reader, entry)) {
        add_calls(reader->kept, &reader->module->calls, parse_early(reader->passing, bytes), name);
        return;
    }
    EarlyParse *parsed = parse_early((Memory){reader->kept, reader->passing.scratch}, bytes);
    entry->early_parse = parsed;
    atomic_fetch_add(&reader->tree->kept_bytes,
                     size_of_tree(parsed->as_hcl1.root) + size_of_tree(parsed->as_hcl2.root));
    add_calls(reader->kept, &reader->module->calls, parsed, name);
}

static void read_file(const Reader *reader, TreeFile *file) {
    Entry *entry = file->entry;
    Str bytes = {0};
    entry->error = entry_read(reader->passing.arena, entry, &bytes);
    if (entry->error) {
        return;
    }
    entry->size = (uint32_t)bytes.size;
    reader->module->bytes += bytes.size;
    if (!entry->kept_bytes && take_room(reader->tree, bytes.size)) {
        bytes = str_copy(reader->kept, bytes);
        entry->kept_bytes = bytes.data;
    }
    if (entry->role == FILE_CONFIGURATION) {
        find_calls(reader, entry, bytes);
    } else if (entry->role == FILE_VARIABLES) {
        tree_read_terragrunt(reader->kept, reader->passing, reader->module, file, bytes);
        tree_read_stray_settings(reader->kept, reader->passing, reader->module, bytes);
    }
}

static void jump_when_exhausted(const Reader *reader, jmp_buf *place) {
    reader->kept->on_exhausted = place;
    reader->passing.arena->on_exhausted = place;
    reader->passing.scratch->on_exhausted = place;
}

/* What goes wrong here is reported when the group is loaded. */
static void try_to_read_files(const Reader *reader) {
    jmp_buf exhausted;
    jump_when_exhausted(reader, &exhausted);
    if (setjmp(exhausted)) {
        reader->module->too_large = true;
    } else {
        FOR_VECTOR (file, reader->module->files) {
            read_file(reader, file);
            arena_reset(reader->passing.arena);
        }
    }
    jump_when_exhausted(reader, NULL);
}

static int compare_files(const void *a, const void *b) {
    return str_compare(((const TreeFile *)a)->name, ((const TreeFile *)b)->name);
}

static void read_module(Worker *worker, size_t index, void *context) {
    const Round *round = context;
    TreeModule *module = round->modules[index];
    qsort(module->files.items, module->files.count, sizeof(TreeFile), compare_files);
    Arena parser_scratch = {0};
    try_to_read_files(
        &(Reader){round->tree, module, &worker->kept, {&worker->scratch, &parser_scratch}});
    arena_free(&parser_scratch);
}

void tree_read_modules(Tree *tree, size_t first) {
    tree->most_kept_bytes = address_space_limit() / PARTS_OF_LIMIT;
    if (tree->most_kept_bytes > MOST_KEPT_BYTES) {
        tree->most_kept_bytes = MOST_KEPT_BYTES;
    }
    Round round = {tree, tree->modules.items + first};
    size_t count = tree->modules.count - first;
    workers_run(tree->workers, count / MODULES_PER_THREAD, count, read_module, &round);
    /* Memory may have run out only because another thread had it, so each gets a turn alone. */
    for (size_t i = 0; i < count; i++) {
        TreeModule *module = round.modules[i];
        if (module->too_large) {
            module->too_large = false;
            module->bytes = 0;
            module->calls.count = 0;
            module->terragrunt_folders.count = 0;
            module->inherited_paths.count = 0;
            module->stray_settings.count = 0;
            workers_run(tree->workers, 0, 1, read_module, &(Round){tree, &module});
        }
    }
}
