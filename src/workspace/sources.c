/* Finds the sources in blocks such as module "net" { source = "../net" }. */
#include "workspace/sources.h"

#include "syntax/tree/walk.h"

/* To 0.11 any name may be a folder, even with no "./" before it. */
static bool could_be_folder(Str source) {
    return source.size && !str_contains(source, "::") && !str_contains(source, "://") &&
           !str_starts(source, STR("git@"));
}

static void add_sources_of_call(Arena *arena, StrVector *sources, const Node *call) {
    /* In JSON the source lies deeper: "module": { "net": { "source": "../net" } }. */
    bool is_any_depth = call->kind != NODE_BLOCK;
    FOR_TREE (item, item_value(call)) {
        bool is_source = item->kind == NODE_ATTRIBUTE && item_is(item, "source") &&
                         (is_any_depth || item_block(item) == call);
        Str source = {0};
        if (is_source && node_literal_text(item_value(item), &source) && could_be_folder(source)) {
            VECTOR_PUSH(arena, *sources, str_copy(arena, source));
        }
    }
}

void add_sources(Arena *arena, StrVector *sources, const EarlyParse *file) {
    const Node *root = early_parse_root(file);
    if (!root) {
        return;
    }
    FOR_CHILDREN (item, root) {
        if (item_is(item, "module")) {
            add_sources_of_call(arena, sources, item);
        }
    }
}

/* Whether a block could start after this text: on a new line, or after another block, a comma, a
 * quote, a comment or the last byte of a byte-order mark. */
static bool may_precede_block(Str text) {
    while (str_ends(text, STR(" ")) || str_ends(text, STR("\t"))) {
        text.size--;
    }
    return !text.size || strchr("\n\r},\"/\xBF", text.data[text.size - 1]);
}

static bool may_follow_block_type(Str text) {
    return text.size && strchr(" \t\r\n\"{=/#", text.data[0]);
}

/* The word must stand where it could open a block, unlike in module.net.id or in a sentence. */
bool may_hold_block(Str bytes, const char *type, const char *mentioned) {
    const Str word = str_of(type);
    Str rest = bytes;
    for (size_t at = str_find(rest, word); at != STR_NOT_FOUND; at = str_find(rest, word)) {
        Str before = str_slice(rest, 0, at);
        rest = str_from(rest, at + word.size);
        if (may_follow_block_type(rest) && may_precede_block(before)) {
            return str_contains(rest, mentioned);
        }
    }
    return false;
}

bool may_call_modules(Str bytes) {
    return may_hold_block(bytes, "module", "source");
}
