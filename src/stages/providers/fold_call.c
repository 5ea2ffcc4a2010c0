/* Folds the functions that formulas use, where their arguments are literals. */
#include "stages/providers/fold.h"

#include "analyze/values.h"
#include "base/unicode.h"
#include "rewrite/questions.h"
#include "stages/providers/encoding.h"
#include "stages/providers/origins.h"

#include <ctype.h>

typedef Node *Folder(Arena *arena, Node *call);

static Node *new_count(Arena *arena, const Node *tuple) {
    return node_new(arena, NODE_NUMBER, str_format(arena, "%zu", node_count(tuple)), tuple);
}

static Node *fold_length(Arena *arena, Node *call) {
    Node *list = node_unparenthesised(call->first);
    if (is_collection_literal(list) || list->kind == NODE_NULL) {
        return new_count(arena, list);
    }
    /* length(var.enabled ? [1] : []) becomes var.enabled ? 1 : 0. */
    if (list->kind != NODE_CONDITIONAL || list->first->next->kind != NODE_TUPLE ||
        node_last(list)->kind != NODE_TUPLE) {
        return call;
    }
    node_replace(list->first->next, new_count(arena, list->first->next));
    node_replace(node_last(list), new_count(arena, node_last(list)));
    return lifted(list);
}

static Node *fold_one(Arena *arena, Node *call) {
    Node *list = call->first;
    if (is_empty_tuple(list) || list->kind == NODE_NULL) {
        return new_null(arena, call);
    }
    return list->kind == NODE_TUPLE && node_has_one_child(list) ? lifted(list->first) : call;
}

static Node *fold_case(Arena *arena, Node *call) {
    Node *string = call->first;
    if (string->kind == NODE_NULL) {
        return lifted(string);
    }
    if (string->kind != NODE_STRING || !unicode_is_ascii(string->text)) {
        return call;
    }
    char *text = (char *)str_copy(arena, string->text).data;
    for (size_t i = 0; i < string->text.size; i++) {
        text[i] = (char)(node_is_call(call, "upper") ? toupper(text[i]) : tolower(text[i]));
    }
    return node_new(arena, NODE_STRING, (Str){text, string->text.size}, call);
}

/* trimsuffix("${zone.name}.", ".") is zone.name. */
static Node *fold_trimsuffix(Arena *arena, Node *call) {
    Node *value = call->first;
    Str ending = node_last(call)->text;
    bool is_quoted = value->kind == NODE_TEMPLATE && !node_has(value, FLAG_HEREDOC);
    Node *last = is_quoted ? node_last(value) : value;
    if (!last || !is_plain_text(last) || !str_ends(last->text, ending)) {
        return is_literal(value) ? lifted(value) : call;
    }
    node_set_text(last, str_without_end(last->text, ending));
    return is_quoted ? fold_template(arena, lifted(value)) : lifted(value);
}

/* The literal text that a string or a quoted template starts with, or NULL. */
static Node *leading_text(Node *value) {
    bool is_quoted = value->kind == NODE_TEMPLATE && !node_has(value, FLAG_HEREDOC);
    Node *first = is_quoted ? value->first : value;
    return first && is_plain_text(first) && unicode_is_ascii(first->text) ? first : NULL;
}

static Node *fold_trimprefix(Arena *arena, Node *call) {
    Node *value = call->first;
    Str start = node_last(call)->text;
    Node *first = leading_text(value);
    if (!first ||
        (first != value && str_starts(start, first->text) && first->text.size < start.size)) {
        return call;
    }
    node_set_text(first, str_without_start(first->text, start));
    return first == value ? lifted(value) : fold_template(arena, lifted(value));
}

/* Only for the start of a text: substr(old, 0, 7). */
static Node *fold_substr(Arena *arena, Node *call) {
    const Node *first = leading_text(call->first);
    int64_t size = 0;
    if (!first || !str_is(call->first->next->text, "0") ||
        !read_int(node_last(call)->text, &size) || size < 0) {
        return call;
    }
    if (first->text.size >= (size_t)size) {
        return node_new(arena, NODE_STRING, str_slice(first->text, 0, (size_t)size), call);
    }
    return first == call->first ? lifted(call->first) : call;
}

static Node *fold_coalesce(Arena *arena, Node *call) {
    FOR_CHILDREN_SAFELY (argument, call) {
        if (argument->kind == NODE_NULL || is_empty_string(argument)) {
            node_detach(argument);
        }
    }
    if (!call->first) {
        return new_null(arena, call);
    }
    return is_literal(call->first) || node_has_one_child(call) ? lifted(call->first) : call;
}

static Node *fold_concat(Arena *arena, Node *call) {
    FOR_CHILDREN_SAFELY (list, call) {
        Node *before = node_before(list);
        if (list->kind == NODE_TUPLE && node_is(before, NODE_TUPLE)) {
            node_append_children(before, list);
        }
        if (list->kind == NODE_NULL || is_empty_tuple(list)) {
            node_detach(list);
        }
    }
    if (!call->first) {
        return node_new(arena, NODE_TUPLE, (Str){0}, call);
    }
    return node_has_one_child(call) ? lifted(call->first) : call;
}

static Node *fold_contains(Arena *arena, Node *call) {
    const Node *wanted = node_last(call);
    if (call->first->kind != NODE_TUPLE || (!is_literal(wanted) && wanted->kind != NODE_NULL)) {
        return call;
    }
    bool is_found = false;
    FOR_CHILDREN (item, call->first) {
        if (!is_literal(item)) {
            return call;
        }
        is_found |= str_equal(item->text, wanted->text);
    }
    return new_bool(arena, is_found, call);
}

/* For a table that the formula holds: lookup({ basic = "B" }, old, old). */
static Node *fold_lookup(Arena *arena, Node *call) {
    (void)arena;
    const Node *table = call->first;
    if (!is_call_with(call, "lookup", 3) || table->kind != NODE_OBJECT ||
        !node_has(table, FLAG_MADE)) {
        return call;
    }
    const Node *key = table->next;
    if (!is_literal(key) && key->kind != NODE_NULL) {
        return call;
    }
    const Node *pair = object_find_text(table, key->text);
    return lifted(pair ? item_value(pair) : node_last(call));
}

static Node *fold_split(Arena *arena, Node *call) {
    Str separator = call->first->text;
    Str text = node_last(call)->text;
    if (node_last(call)->kind != NODE_STRING || separator.size != 1 || str_ends(text, separator)) {
        return call;
    }
    Node *parts = node_new(arena, NODE_TUPLE, (Str){0}, call);
    do {
        node_append(parts, node_new(arena, NODE_STRING, str_cut(&text, separator.data[0]), call));
    } while (text.size);
    return parts;
}

static Node *fold_may_end_with(Arena *arena, Node *call) {
    return new_bool(arena, may_end_with(call->first, node_last(call)->text), call);
}

static Node *fold_may_be(Arena *arena, Node *call) {
    return new_bool(arena, may_be(call->first, node_last(call)->text), call);
}

static Node *fold_may_be_blank(Arena *arena, Node *call) {
    return new_bool(arena, may_be_blank(call->first), call);
}

static Node *fold_encoding(Arena *arena, Node *call) {
    return node_new(arena, NODE_STRING, str_of(encoding_of(call->first)), call);
}

static Node *fold_surely(Arena *arena, Node *call) {
    return new_bool(arena, truth_of(call->first) == TRUTH_TRUE, call);
}

static const struct {
    const char *name;
    Folder *fold;
} FOLDERS[] = {
    {"coalesce", fold_coalesce},
    {"concat", fold_concat},
    {"contains", fold_contains},
    {"encoding", fold_encoding},
    {"length", fold_length},
    {"lookup", fold_lookup},
    {"lower", fold_case},
    {"may_be", fold_may_be},
    {"may_be_blank", fold_may_be_blank},
    {"may_end_with", fold_may_end_with},
    {"one", fold_one},
    {"split", fold_split},
    {"substr", fold_substr},
    {"surely", fold_surely},
    {"trimprefix", fold_trimprefix},
    {"trimsuffix", fold_trimsuffix},
    {"upper", fold_case},
};

Node *fold_call(Arena *arena, Node *call) {
    for (size_t i = 0; i < COUNT_OF(FOLDERS); i++) {
        if (node_is_call(call, FOLDERS[i].name)) {
            return FOLDERS[i].fold(arena, call);
        }
    }
    return call;
}
