/* Tidies parentheses and templates around expressions that were replaced. */
#include "rewrite/tidy.h"

#include "base/buffer.h"

static bool is_replacement(const Node *node) {
    return node_has(node, FLAG_MADE);
}

void drop_idle_parentheses(Rewrite *rw, Node *parentheses) {
    Node *inner = parentheses->first;
    bool has_operator =
        inner->kind == NODE_BINARY || inner->kind == NODE_CONDITIONAL || inner->kind == NODE_UNARY;
    if (is_replacement(inner) && !has_operator) {
        become(rw, parentheses, inner);
    }
}

/* The one interpolation of a template whose text is all empty, or NULL. */
static Node *only_visible_part(const Node *template) {
    Node *only = NULL;
    FOR_CHILDREN (part, template) {
        if (part->kind == NODE_TEXT && !part->text.size) {
            continue;
        }
        if (only || part->kind == NODE_TEXT) {
            return NULL;
        }
        only = part;
    }
    return only;
}

void absorb_literals(Rewrite *rw, Node *template) {
    FOR_CHILDREN (part, template) {
        if ((part->kind == NODE_NUMBER || part->kind == NODE_STRING) && is_replacement(part)) {
            part->kind = NODE_TEXT;
        }
    }
    join_texts(rw, template);
    /* Printed as "${size}", it would give a number where the template gave text. */
    Node *only = only_visible_part(template);
    if (only && only->type->now == NOW_STRING) {
        become(rw, template, only);
    } else if (only) {
        rewrite_to(rw, template, "tostring(_1)", PARTS(node_unparenthesised(only)));
    }
}

bool holds_replaced_string(const Node *template) {
    FOR_CHILDREN (part, template) {
        if (part->kind == NODE_STRING && is_replacement(part)) {
            return true;
        }
    }
    return false;
}

void join_texts(Rewrite *rw, Node *template) {
    FOR_CHILDREN (part, template) {
        if (part->kind != NODE_TEXT || !node_is(part->next, NODE_TEXT)) {
            continue;
        }
        Buffer text = buffer_new(rw->arena, part->text.size + part->next->text.size);
        buffer_add(&text, part->text);
        while (node_is(part->next, NODE_TEXT)) {
            buffer_add(&text, part->next->text);
            node_detach(part->next);
        }
        node_set_text(part, buffer_text(&text));
    }
}
