#include "rules/convert.h"

#include "analyze/infer.h"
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

static Str scalar_pattern(Rewrite *rw, const Type *type, Str subject, const char *pattern,
                          unsigned depth) {
    if (type->shape != SHAPE_LIST && type->shape != SHAPE_MAP) {
        return type->shape == SHAPE_SCALAR
                   ? str_replace(rw->arena, str_of(pattern), STR("@"), subject)
                   : (Str){0};
    }
    const char *level = depth > (type->shape == SHAPE_MAP && str_is(subject, "item"))
                            ? str_format(rw->arena, "%u", depth + 1).data
                            : "";
    Str item = str_format(rw->arena, "%s%s", type->shape == SHAPE_LIST ? "item" : "value", level);
    Str inner = scalar_pattern(rw, type->item, item, pattern, depth + 1);
    if (!inner.data) {
        return inner;
    }
    return type->shape == SHAPE_LIST
               ? str_format(rw->arena, "[for %s in %s : %s]", item.data, subject.data, inner.data)
               : str_format(rw->arena, "{ for key%s, %s in %s : key%s => %s }", level, item.data,
                            subject.data, level, inner.data);
}

Node *map_scalars(Rewrite *rw, Node *node, const char *pattern) {
    Str whole = scalar_pattern(rw, node->type, STR("_0"), pattern, 0);
    return whole.data ? rewrite_to(rw, node, whole.data, NULL) : node;
}

Node *as_string(Rewrite *rw, Node *node) {
    const Type *type = node->type;
    if (!(type->now & ~(unsigned)NOW_STRING)) {
        return node;
    }
    if (is_literal(node) && type->count) {
        return rewrite_to_literal(rw, node, NODE_STRING, type->values[0]);
    }
    if (node->kind == NODE_TUPLE || node->kind == NODE_OBJECT) {
        FOR_CHILDREN_SAFELY (child, node) {
            as_string(rw, node->kind == NODE_OBJECT ? item_value(child) : child);
        }
        return node;
    }
    return type->shape == SHAPE_SCALAR ? call_on(rw, node, "tostring")
                                       : map_scalars(rw, node, "tostring(@)");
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
