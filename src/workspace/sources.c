/* Finds the sources in blocks such as module "net" { source = "../net" }. */
#include "workspace/sources.h"

#include "syntax/tree/walk.h"
#include "workspace/input.h"

typedef struct Search {
    Arena *arena;
    FoundCalls *calls;
    bool is_override;
    bool is_in_json;
} Search;

bool could_be_folder(Str source) {
    return source.size && !str_contains(source, "::") && !str_contains(source, "://") &&
           !str_starts(source, STR("git@"));
}

static Str setting_of(Arena *arena, const Node *body, const char *name) {
    const Node *item = object_find(body, name);
    Str text = {0};
    if (node_is(item, NODE_ATTRIBUTE) && node_literal_text(item_value(item), &text)) {
        return str_copy(arena, text);
    }
    return (Str){0};
}

/* In JSON the name is a key, and any object may stand in a list:
 * "module": [{ "net": [{ "source": "../net" }] }]. `name` is empty until it is reached. */
static void add_calls_in(const Search *search, const Node *value, Str name) {
    if (node_is(value, NODE_TUPLE)) {
        FOR_CHILDREN (element, value) {
            add_calls_in(search, element, name);
        }
    } else if (node_is(value, NODE_OBJECT) && !name.size) {
        FOR_CHILDREN (item, value) {
            add_calls_in(search, item_value(item), item_name(item));
        }
    } else if (node_is(value, NODE_OBJECT)) {
        Arena *arena = search->arena;
        FoundCall call = {str_copy(arena, name), setting_of(arena, value, "source"),
                          setting_of(arena, value, "version"), search->is_override,
                          search->is_in_json};
        VECTOR_PUSH(arena, *search->calls, call);
    }
}

void add_calls(Arena *arena, FoundCalls *calls, const EarlyParse *file, Str file_name) {
    const Node *root = early_parse_root(file);
    if (!root) {
        return;
    }
    const Search search = {arena, calls, is_override_name(file_name),
                           str_ends(file_name, STR(".json"))};
    FOR_CHILDREN (item, root) {
        if (item_is(item, "module")) {
            Str name = item->kind == NODE_BLOCK ? block_label(item, 0) : (Str){0};
            add_calls_in(&search, item_value(item), name);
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
