/* Keeps types and uses true to the tree while rules change it. */
#include "rewrite/retype.h"

#include "analyze/infer.h"
#include "syntax/tree/walk.h"

Node *become_keeping_type(Rewrite *rw, Node *node, Node *replacement) {
    replacement->type = node->type;
    return become(rw, node, replacement);
}

Node *rewrite_keeping_type(Rewrite *rw, Node *node, const char *pattern, Node *const *parts) {
    const Type *type = node->type;
    Node *result = rewrite_to(rw, node, pattern, parts);
    result->type = type;
    return result;
}

void retype(Rewrite *rw, Node *node) {
    infer_node(rw->unit, node);
}

void retype_for_0_12(Rewrite *rw, Node *node) {
    Type type = *node->type;
    infer_node(rw->unit, node);
    type.now = node->type->now;
    node->type = type_new(rw->arena, type);
}

void retype_value(Rewrite *rw) {
    infer_symbol(rw->value);
}

void retype_as_merge(Rewrite *rw, Node *tuple) {
    const Type *merged = type_map(rw->arena, &TYPE_NONE, NULL, 0, IS_EMPTY);
    FOR_CHILDREN (map, tuple) {
        merged = type_merge(rw->arena, merged, map->type);
    }
    tuple->type = merged;
}

void ensure_typed(Node *expression) {
    FOR_TREE (node, expression) {
        if (!node->type) {
            node->type = &TYPE_UNKNOWN;
        }
    }
}

void rule_out(Rewrite *rw, Node *node, unsigned traits) {
    node->type = type_with(rw->arena, node->type, 0, traits);
}

void allow_for(Rewrite *rw, Node *node, unsigned traits) {
    node->type = type_with(rw->arena, node->type, traits, 0);
}

void know_as_scalar(Rewrite *rw, Node *node) {
    if (node->type->shape != SHAPE_SCALAR) {
        Type any_scalar = {.shape = SHAPE_SCALAR, .now = NOW_ANY, .traits = IS_OPEN};
        node->type = type_new(rw->arena, any_scalar);
    }
}

void know_as_string(Node *node) {
    if (!node->type) {
        node->type = &TYPE_STRING;
    }
}

void know_as_text(Rewrite *rw, Node *node) {
    node->type = type_stored(rw->arena, node->type);
    rule_out(rw, node, IS_SIGNED);
}

void know_as_field(Node *node, const Field *field) {
    node->type = field ? field->type : &TYPE_UNKNOWN;
}

void add_use(Rewrite *rw, Node *node, unsigned use_flags) {
    node->use = use_with(rw->arena, node->use, use_flags);
}

void convert_later(Rewrite *rw, Node *read, UseFlag mark) {
    add_use(rw, read, mark);
}

bool take_mark(Rewrite *rw, Node *read, UseFlag mark) {
    if (!use_has(read->use, mark)) {
        return false;
    }
    read->use = use_without_own(rw->arena, read->use, mark);
    return true;
}

void fit_to_argument(Rewrite *rw, Node *node, const Schema *argument) {
    node->want = (uint8_t)want_of_schema(argument);
    fit_expression(rw, node);
}
