/* Questions about a node that need no types. */
#include "syntax/tree/node.h"

#include "base/limits.h"

size_t node_count(const Node *node) {
    size_t count = 0;
    FOR_CHILDREN (child, node) {
        count++;
    }
    return count;
}

Node *node_child(const Node *node, size_t index) {
    Node *child = node->first;
    for (; child && index; index--) {
        child = child->next;
    }
    return child;
}

Node *node_unparenthesised(const Node *node) {
    while (node_is(node, NODE_PAREN)) {
        node = node->first;
    }
    return (Node *)node;
}

Node *node_user(const Node *node) {
    Node *user = node->parent;
    while (node_is(user, NODE_PAREN)) {
        user = user->parent;
    }
    return user;
}

bool node_literal_text(const Node *node, Str *text) {
    if (node_is(node, NODE_STRING)) {
        *text = node->text;
        return true;
    }
    if (!node_is(node, NODE_TEMPLATE) ||
        (node->first && (node->first->next || node->first->kind != NODE_TEXT))) {
        return false;
    }
    *text = node->first ? node->first->text : STR("");
    return true;
}

Node *node_lone_interpolation(const Node *node) {
    bool lone = node_is(node, NODE_TEMPLATE) && !node_has(node, FLAG_HEREDOC) &&
                node_has_one_child(node) && node->first->kind != NODE_TEXT &&
                node->first->kind != NODE_DIRECTIVE;
    return lone ? node->first : NULL;
}

Str block_label(const Node *block, size_t index) {
    const Node *label = node_child(block, index + 1);
    return label && label->next ? label->text : (Str){0};
}

Str block_text(const Node *block, const char *name) {
    Str text = {0};
    node_literal_text(item_value(object_find(item_value(block), name)), &text);
    return text;
}

Node *node_item(const Node *node) {
    for (int steps = 0; node && steps < 2 * MOST_NESTING; steps++, node = node->parent) {
        if (node->kind == NODE_ATTRIBUTE || node->kind == NODE_BLOCK) {
            return (Node *)node;
        }
    }
    return NULL;
}
