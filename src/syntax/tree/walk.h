/* The one walker. It keeps no stack, so no tree is too deep for it. */
#ifndef SYNTAX_TREE_WALK_H
#define SYNTAX_TREE_WALK_H

#include "syntax/tree/node.h"

/* The next node in document order that is not inside `node`. */
static inline Node *walk_past(const Node *node, const Node *root) {
    while (node != root && !node->next) {
        node = node->parent;
    }
    return node == root ? NULL : node->next;
}

/* Parents come before their children. */
static inline Node *walk_down(const Node *node, const Node *root) {
    return node->first ? node->first : walk_past(node, root);
}

#define FOR_TREE(node, root) for (Node *node = (Node *)(root); node; node = walk_down(node, (root)))

/* Where a walk up starts. */
static inline Node *walk_first_leaf(Node *node) {
    while (node->first) {
        node = node->first;
    }
    return node;
}

/* Children come before their parents. The caller stops at its root. */
static inline Node *walk_up(const Node *node) {
    return node->next ? walk_first_leaf(node->next) : node->parent;
}

#endif
