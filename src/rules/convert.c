#include "rules/convert.h"

#include "analyze/infer.h"
#include "analyze/parts.h"
#include "analyze/values.h"
#include "ast/walk.h"
#include "base/buffer.h"

bool mixes_bools_and_numbers(const Type *type) {
    return type->now & NOW_BOOL && type->now & NOW_NUMBER &&
           type_has(type, IS_BOOL_WORD | IS_BARE_BOOL);
}

bool is_literal(const Node *node) {
    return node->kind == NODE_STRING || node->kind == NODE_NUMBER || node->kind == NODE_BOOL;
}

Node *outermost_pick(Node *node) {
    for (Node *user = node->parent; user->first == node; user = node->parent) {
        if (!node_is_call(user, "lookup") && !node_is_call(user, "element") &&
            user->kind != NODE_ACCESS) {
            break;
        }
        node = user;
    }
    return node;
}

bool is_brief(const Node *node) {
    enum { MOST_NODES = 24 };
    size_t count = 0;
    FOR_TREE (part, node) {
        if (++count > MOST_NODES || node_has(part, FLAG_HEREDOC)) {
            return false;
        }
    }
    return true;
}

bool is_condition(const Node *node) {
    while (node_is(node->parent, NODE_PAREN)) {
        node = node->parent;
    }
    const Node *user = node->parent;
    return (user->kind == NODE_CONDITIONAL && user->first == node) || user->op == OP_NOT ||
           user->op == OP_AND || user->op == OP_OR;
}

/* A call's own parentheses make the author's redundant. */
static Node *call_on(Rewrite *rw, Node *node, const char *function) {
    return rewrite_to(
        rw, node,
        str_format(rw->arena, "%s(%s)", function, node->kind == NODE_PAREN ? "_1" : "_0").data,
        PARTS(node_unparenthesised(node)));
}

Node *as_string(Rewrite *rw, Node *node) {
    if (!(node->type->now & (NOW_NUMBER | NOW_BOOL))) {
        return node;
    }
    if (is_literal(node) && node->type->count) {
        return rewrite_to_literal(rw, node, NODE_STRING, node->type->values[0]);
    }
    if (node->kind == NODE_TUPLE || node->kind == NODE_OBJECT) {
        FOR_CHILDREN_SAFELY (child, node) {
            as_string(rw, node->kind == NODE_OBJECT ? item_value(child) : child);
        }
        node->type = type_as_strings(rw->arena, node->type);
        return node;
    }
    node->type = type_as_used(rw->arena, node->type, node->use);
    if (node->type->shape == SHAPE_SCALAR) {
        return call_on(rw, node, "tostring");
    }
    return map_scalars(rw, node, "tostring(@)");
}

Node *as_number(Rewrite *rw, Node *node) {
    double number = 0;
    if (node->type->now == NOW_NUMBER) {
        return node;
    }
    if (node->kind == NODE_STRING && read_float(node->text, &number)) {
        return rewrite_to_literal(
            rw, node, NODE_NUMBER,
            is_canonical_number(node->text) ? node->text : decimal_text(rw->arena, number));
    }
    return call_on(rw, node, "tonumber");
}

Node *as_bool(Rewrite *rw, Node *node) {
    if (node->type->now == NOW_BOOL) {
        return node;
    }
    if (is_literal(node) && str_among(node->text, "1 t T true True TRUE 0 f F false False FALSE")) {
        return rewrite_to_literal(rw, node, NODE_BOOL,
                                  strchr("1tT", node->text.data[0]) ? STR("true") : STR("false"));
    }
    return call_on(rw, node, "tobool");
}

Node *as_list(Rewrite *rw, Node *node) {
    return type_has(node->type, IS_SET) ? call_on(rw, node, "tolist") : node;
}

Node *as_whole(Rewrite *rw, Node *node) {
    const Type *whole = type_converted(rw->arena, node->type, WAS_INT);
    if (node->kind == NODE_NUMBER && whole->count) {
        node = rewrite_to_literal(rw, node, NODE_NUMBER, whole->values[0]);
    } else if (!type_has(node->type, IS_NEGATIVE)) {
        node = call_on(rw, node, "floor");
    } else {
        node = rewrite_to(rw, node,
                          is_brief(node) ? "_0 < 0 ? ceil(_0) : floor(_0)"
                                         : "parseint(split(\".\", _0)[0], 10)",
                          NULL);
    }
    node->type = whole;
    return node;
}

Node *loop_over_splat(Rewrite *rw, Node *reference, Node *splat, const char *pattern) {
    const Type *type = reference->type;
    Node *item = node_new(rw->arena, NODE_REFERENCE, STR("item"), reference);
    item->type = type_item(type);
    while (splat->next) {
        node_append(item, splat->next);
    }
    node_detach(splat);
    rewrite_to(rw, reference, pattern, PARTS(item))->type = type;
    return item;
}

void absorb_literals(Rewrite *rw, Node *template) {
    Buffer text = buffer_new(rw->arena, 0);
    FOR_CHILDREN_SAFELY (part, template) {
        if ((part->kind == NODE_NUMBER || part->kind == NODE_STRING) && node_has(part, FLAG_MADE)) {
            part->kind = NODE_TEXT;
        }
        Node *before = node_before(part);
        if (part->kind == NODE_TEXT && node_is(before, NODE_TEXT)) {
            if (before->text.data != text.data) {
                text = buffer_new(rw->arena, before->text.size + part->text.size);
                buffer_add(&text, before->text);
            }
            buffer_add(&text, part->text);
            node_set_text(before, buffer_text(&text));
            node_detach(part);
        }
    }
}
