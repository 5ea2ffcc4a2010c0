/* A first look at a file, for the folders that it may call. */
#include "driver/upgrade.h"
#include "workspace/glance.h"

#include "syntax/tree/walk.h"

static bool could_be_folder(Str source) {
    return source.size && !str_contains(source, "::") && !str_contains(source, "://") &&
           !str_starts(source, STR("git@"));
}

static void add_sources(Arena *arena, StrVector *sources, const Node *call) {
    FOR_TREE (item, item_value(call)) {
        Str source = {0};
        if (item->kind == NODE_ATTRIBUTE && item_is(item, "source") &&
            (call->kind != NODE_BLOCK || item_block(item) == call) &&
            node_literal_text(item_value(item), &source) && could_be_folder(source)) {
            VECTOR_PUSH(arena, *sources, str_copy(arena, source));
        }
    }
}

/* Whether "module" stands anywhere as a word that could open a block, unlike one in a sentence. */
static bool mentions_call(Str text) {
    for (size_t at; (at = str_find(text, STR("module"))) != STR_NOT_FOUND;) {
        Str before = str_slice(text, 0, at);
        while (str_ends(before, STR(" ")) || str_ends(before, STR("\t"))) {
            before.size--;
        }
        text = str_from(text, at + STR("module").size);
        if (text.size && strchr(" \t\r\n\"{=/#", text.data[0]) &&
            (!before.size || strchr("\n\r},\"/\xBF", before.data[before.size - 1]))) {
            return str_contains(text, "source");
        }
    }
    return false;
}

static void find_sources(Arena *arena, Memory memory, Str text, void *sources) {
    const Node *root = parse_hcl1(memory, text).root;
    root = root ? root : parse_hcl2(memory, text).root;
    for (const Node *item = root ? root->first : NULL; item; item = item->next) {
        if (item_is(item, "module")) {
            add_sources(arena, sources, item);
        }
    }
}

StrVector upgrade_list_sources(Arena *arena, Str bytes) {
    StrVector sources = {0};
    if (mentions_call(bytes)) {
        glance_at(arena, bytes, find_sources, &sources);
    }
    return sources;
}
