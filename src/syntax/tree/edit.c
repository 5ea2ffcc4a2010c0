/* Makes, moves and removes nodes. A parent whose children change no longer prints verbatim. */
#include "syntax/tree/edit.h"

#include "syntax/tree/comment.h"
#include "syntax/tree/walk.h"

Node *node_new(Arena *arena, NodeKind kind, Str text, const Node *origin) {
    Node *node = ARENA_NEW(arena, Node);
    node->kind = (uint8_t)kind;
    node->text = text;
    node->flags = FLAG_MADE;
    if (origin) {
        node->start = origin->start;
        node->end = origin->end;
    }
    return node;
}

static Node *new_item(Arena *arena, NodeKind kind, Str name, const Node *origin) {
    Node *item = node_new(arena, kind, (Str){0}, origin);
    node_append(item, node_new(arena, NODE_STRING, name, origin));
    node_set(item->first, FLAG_BARE);
    item->gap = 1;
    return item;
}

Node *node_new_attribute(Arena *arena, Str name, Node *value) {
    Node *attribute = new_item(arena, NODE_ATTRIBUTE, name, value);
    node_append(attribute, value);
    return attribute;
}

Node *node_new_block(Arena *arena, Str type, Str label, const Node *origin) {
    Node *block = new_item(arena, NODE_BLOCK, type, origin);
    if (label.size) {
        node_append(block, node_new(arena, NODE_STRING, label, origin));
    }
    node_append(block, node_new(arena, NODE_OBJECT, (Str){0}, origin));
    return block;
}

/* Links `node` in before `next`, or last if that is NULL. */
static void link_before(Node *parent, Node *next, Node *node) {
    node->parent = parent;
    node->next = next;
    if (!parent->first) {
        parent->first = node->previous = node;
        return;
    }
    Node *follower = next ? next : parent->first;
    node->previous = follower->previous;
    follower->previous = node;
    if (next == parent->first) {
        parent->first = node;
    } else {
        node->previous->next = node;
    }
}

static void unlink_node(Node *node) {
    Node *parent = node->parent;
    Node *follower = node->next ? node->next : parent->first;
    follower->previous = node->previous;
    if (parent->first == node) {
        parent->first = node->next;
    } else {
        node->previous->next = node->next;
    }
    node->parent = node->previous = node->next = NULL;
}

Node node_alone(const Node *node) {
    Node copy = *node;
    copy.parent = copy.first = copy.previous = copy.next = NULL;
    copy.comments = NULL;
    return copy;
}

static Node *copy_alone(Arena *arena, const Node *node) {
    Node *copy = arena_alloc_raw(arena, sizeof *copy);
    *copy = node_alone(node);
    return copy;
}

Node *node_clone(Arena *arena, const Node *node) {
    Node *root = copy_alone(arena, node);
    Node *copy = root;
    const Node *copied = node;
    for (const Node *next = node->first; next; next = walk_down(next, node)) {
        /* Climbs both trees in step, to the parent of the next node. */
        for (; copy != root && copied != next->parent; copied = copied->parent) {
            copy = copy->parent;
        }
        link_before(copy, NULL, copy_alone(arena, next));
        copy = node_last(copy);
        copied = next;
    }
    return root;
}

void node_detach(Node *node) {
    if (node->parent) {
        node_clear(node->parent, FLAG_VERBATIM);
        unlink_node(node);
    }
}

static void insert(Node *parent, Node *next, Node *node) {
    node_clear(parent, FLAG_VERBATIM);
    link_before(parent, next, node);
}

void node_append(Node *parent, Node *child) {
    node_detach(child);
    insert(parent, NULL, child);
}

void node_prepend(Node *parent, Node *child) {
    node_detach(child);
    insert(parent, parent->first, child);
}

void node_insert_after(Node *sibling, Node *node) {
    node_detach(node);
    insert(sibling->parent, sibling->next, node);
}

void node_insert_before(Node *sibling, Node *node) {
    node_detach(node);
    insert(sibling->parent, sibling, node);
}

void node_append_children(Node *to, Node *from) {
    while (from->first) {
        node_append(to, from->first);
    }
}

void node_replace(Node *old, Node *replacement) {
    node_detach(replacement);
    replacement->gap = old->gap;
    replacement->hole_start = old->hole_start;
    replacement->hole_end = old->hole_end;
    old->gap = 0;
    comments_move_outer(old, replacement);
    link_before(old->parent, old, replacement);
    unlink_node(old);
}

void node_delete(Node *item) {
    Node *next = item->next;
    bool commented = item->comments || (next && next->comments);
    comments_leave_behind(item);
    /* Keeps the blank line that set a paragraph apart, and leaves none at the top. */
    if (next && !commented && (next->gap < item->gap || item == item->parent->first)) {
        next->gap = item->gap;
    }
    node_detach(item);
}

void node_set_text(Node *node, Str text) {
    node->text = text;
    node_clear(node, FLAG_VERBATIM);
}

void item_set_kind(Node *item, NodeKind kind) {
    item->kind = (uint8_t)kind;
    node_clear(item, FLAG_VERBATIM);
    node_clear(item_value(item), FLAG_VERBATIM);
    node_clear(item->parent, FLAG_VERBATIM);
    FOR_CHILDREN (child, item_value(item)) {
        node_clear(child, FLAG_VERBATIM);
    }
}

void body_append(Node *body, Node *item, bool apart) {
    item->gap = apart && body->first ? 2 : 1;
    node_append(body, item);
}
