/* A first look at a file, for the folders that it may call. */
#include "workspace/sources.h"

#include "syntax/tree/walk.h"
#include "workspace/text.h"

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

StrVector list_sources(Memory memory, Str bytes) {
    StrVector sources = {0};
    if (!mentions_call(bytes)) {
        return sources;
    }
    Str text = text_with_lf(memory.arena, text_of_bytes(memory.arena, bytes));
    const Node *root = parse_hcl1(memory, text).root;
    if (!root) {
        root = parse_hcl2(memory, text).root;
    }
    if (!root) {
        return sources;
    }
    FOR_CHILDREN (item, root) {
        if (item_is(item, "module")) {
            add_sources(memory.arena, &sources, item);
        }
    }
    return sources;
}
