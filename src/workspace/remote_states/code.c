/* Borrows the trees that were parsed early, and parses other files itself. */
#include "workspace/remote_states/code.h"

#include "syntax/tree/edit.h"
#include "syntax/tree/language.h"
#include "workspace/sources.h"

typedef struct SeenFile {
    Str bytes; /* empty if it cannot be read */
    const EarlyParse *parse;
} SeenFile;

static SeenFile *seen_file(Look *look, const Entry *entry) {
    Arena *arena = look->memory.arena;
    SeenFile *file = map_get(&look->files, entry->content);
    if (!file) {
        file = ARENA_NEW(arena, SeenFile);
        file->parse = entry->early_parse;
        if (entry_read(arena, entry, &file->bytes) != 0) {
            file->bytes = STR("");
        }
        map_set(arena, &look->files, entry->content, file);
    }
    return file;
}

static const Node *root_of(Look *look, SeenFile *file) {
    if (!file->parse) {
        file->parse = parse_early(look->memory, file->bytes);
    }
    return early_parse_root(file->parse);
}

const Node *look_at_entry(Look *look, const Entry *entry) {
    return root_of(look, seen_file(look, entry));
}

const Node *look_at_path(Look *look, Str path) {
    return look_at_entry(look, &(Entry){.content = path});
}

/* An early tree goes on to its group as it is, so interpolations are parsed in a copy. */
static const Node *interpolated(const Look *look, const SeenFile *file, const Node *block) {
    Arena *arena = look->memory.arena;
    bool is_hcl2 = !file->parse->as_hcl1.root;
    if (is_hcl2 || item_is(block, "variable") || item_is(block, "terraform")) {
        return block;
    }
    Node *root = node_new(arena, NODE_OBJECT, (Str){0}, NULL);
    node_append(root, node_clone(arena, block));
    if (parse_interpolations(look->memory, file->parse->lf_text, root).message.size) {
        return NULL;
    }
    return root->first;
}

static bool mentions(const Node *block, const char *word) {
    return !*word || str_is(block_label(block, 0), word) || object_find(item_value(block), word);
}

static void add_blocks(Look *look, Blocks *blocks, SeenFile *file, const char *type,
                       const char *mentioned) {
    const Node *root = root_of(look, file);
    if (!root) {
        return;
    }
    FOR_CHILDREN (item, root) {
        if (!is_top_block(item, type) || !mentions(item, mentioned)) {
            continue;
        }
        const Node *block = interpolated(look, file, item);
        if (block) {
            VECTOR_PUSH(look->memory.arena, *blocks, block);
        }
    }
}

Blocks look_for_blocks(Look *look, const TreeModule *module, const char *type,
                       const char *mentioned) {
    Blocks blocks = {0};
    FOR_VECTOR (listed, module->files) {
        if (listed->entry->role != FILE_CONFIGURATION) {
            continue;
        }
        SeenFile *file = seen_file(look, listed->entry);
        if (file->parse || may_hold_block(file->bytes, type, mentioned)) {
            add_blocks(look, &blocks, file, type, mentioned);
        }
    }
    return blocks;
}

/* `type` is "variable" or "locals". */
static const Map *index_of(Look *look, const TreeModule *module, const char *type) {
    Arena *arena = look->memory.arena;
    Str key = str_format(arena, "%s %.*s", type, STR_ARG(module->folder->real));
    Map *index = map_get(&look->indexes, key);
    if (index) {
        return index;
    }
    index = ARENA_NEW(arena, Map);
    map_set(arena, &look->indexes, key, index);
    Blocks blocks = look_for_blocks(look, module, type, "");
    FOR_VECTOR (block, blocks) {
        if (item_is(*block, "variable")) {
            map_set(arena, index, block_label(*block, 0), (void *)*block);
            continue;
        }
        FOR_CHILDREN (local, item_value(*block)) {
            map_set(arena, index, item_name(local), item_value(local));
        }
    }
    return index;
}

const Node *look_for_variable(Look *look, const TreeModule *module, Str name) {
    return map_get(index_of(look, module, "variable"), name);
}

const Node *look_for_local(Look *look, const TreeModule *module, Str name) {
    return map_get(index_of(look, module, "locals"), name);
}

const Node *find_setting(const Node *settings, Str name) {
    const Node *item = object_find_text(settings, name);
    if (item) {
        return item;
    }
    /* The remote backend keeps its `name` in a block of its own. */
    return object_find_text(item_value(object_find(settings, "workspaces")), name);
}
