/* Conversions of one expression. A literal is respelled, and anything else gets a call. */
#include "rewrite/convert.h"

#include "analyze/arithmetic.h"
#include "analyze/parts.h"
#include "analyze/values.h"
#include "rewrite/retype.h"

/* `pattern` is a call on _1. Its parentheses serve for the author's: (a + b) is floor(a + b). */
static Node *call_on(Rewrite *rw, Node *node, const char *pattern) {
    return rewrite_to(rw, node, pattern, PARTS(node_unparenthesised(node)));
}

Node *as_string(Rewrite *rw, Node *node) {
    if (!(node->type->now & (NOW_NUMBER | NOW_BOOL))) {
        return node;
    }
    if (is_literal(node) && node->type->count) {
        return rewrite_to_literal(rw, node, NODE_STRING, node->type->values[0]);
    }
    if (is_collection_literal(node)) {
        FOR_CHILDREN_SAFELY (child, node) {
            as_string(rw, element_value(child));
        }
        node->type = type_as_strings(rw->arena, node->type);
        return node;
    }
    node->type = type_as_used(rw->arena, node->type, node->use);
    if (node->type->shape == SHAPE_SCALAR) {
        return call_on(rw, node, "tostring(_1)");
    }
    return map_scalars(rw, node, "tostring(@)");
}

Node *as_number(Rewrite *rw, Node *node) {
    if (node->type->now == NOW_NUMBER) {
        return node;
    }
    double number = 0;
    if (node->kind != NODE_STRING || !read_float(node->text, &number)) {
        return call_on(rw, node, "tonumber(_1)");
    }
    /* A float has too few digits for some numbers, so the text is kept where it can be. */
    Str text = node->text;
    if (!is_canonical_number(text)) {
        text = decimal_text(rw->arena, number);
    }
    return rewrite_to_literal(rw, node, NODE_NUMBER, text);
}

Node *as_bool(Rewrite *rw, Node *node) {
    if (node->type->now == NOW_BOOL) {
        return node;
    }
    /* These are all the spellings that 0.11 took for a bool. */
    if (is_literal(node) && str_among(node->text, "1 t T true True TRUE")) {
        return rewrite_to_literal(rw, node, NODE_BOOL, STR("true"));
    }
    if (is_literal(node) && str_among(node->text, "0 f F false False FALSE")) {
        return rewrite_to_literal(rw, node, NODE_BOOL, STR("false"));
    }
    return call_on(rw, node, "tobool(_1)");
}

Node *as_list(Rewrite *rw, Node *node) {
    if (!type_has(node->type, IS_SET)) {
        return node;
    }
    return call_on(rw, node, "tolist(_1)");
}

Node *as_whole(Rewrite *rw, Node *node) {
    const Type *whole = type_converted(rw->arena, node->type, WAS_INT);
    if (node->kind == NODE_NUMBER && whole->count) {
        node = rewrite_to_literal(rw, node, NODE_NUMBER, whole->values[0]);
    } else if (!type_has(node->type, IS_NEGATIVE)) {
        node = call_on(rw, node, "floor(_1)");
    } else if (is_brief(node)) {
        node = rewrite_to(rw, node, "_0 < 0 ? ceil(_0) : floor(_0)", NULL);
    } else {
        node = rewrite_to(rw, node, WITHOUT_FRACTION, NULL);
    }
    node->type = whole;
    return node;
}

Node *wrap_in_list(Rewrite *rw, Node *node) {
    const Type *type = type_list(rw->arena, node->type, 0);
    Node *list = rewrite_to(rw, node, "[_0]", NULL);
    list->type = type;
    return list;
}
