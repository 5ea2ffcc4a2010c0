/* Keeps comments with what they describe, while rules move expressions about. */
#include "rewrite/rule.h"

#include <stdlib.h>

#define DATING "# (Written when the constraint was "

static bool is_item(const Node *node) {
    return node->kind == NODE_ATTRIBUTE || node->kind == NODE_BLOCK;
}

/* As opposed to a key of a map. */
static bool is_item_of_body(const Node *node) {
    bool is_at_top = !node->parent->parent;
    return is_item(node) && (is_at_top || item_block(node));
}

Node *comment_anchor(const Rewrite *rw, const Node *node) {
    const Node *map_key = NULL;
    for (; node && node->parent; node = node->parent) {
        if (is_item_of_body(node)) {
            return (Node *)(map_key ? map_key : node);
        }
        if (is_item(node)) {
            bool starts_line = node->gap && !rw->unit->json;
            if (!map_key && starts_line) {
                map_key = node;
            }
        } else if (node->kind != NODE_OBJECT && node->kind != NODE_TUPLE) {
            /* The map is inside a call or the like, as in merge({ ... }), so look further out. */
            map_key = NULL;
        }
    }
    return NULL;
}

void move_comments_above(Node *from, Node *item) {
    Node gathered = {0};
    comments_gather(from, &gathered, COMMENT_ABOVE);
    for (Comment *comment = comment_first(&gathered); comment;
         comment = comment_next(&gathered, comment)) {
        /* A blank line before the item now comes before the first of them. */
        comment->gap = item->gap;
        item->gap = 1;
        node_clear(item->parent, FLAG_VERBATIM);
    }
    comments_gather(&gathered, item, COMMENT_ABOVE);
}

static int compare_starts(const void *left, const void *right) {
    uint32_t a = (*(Comment *const *)left)->start;
    uint32_t b = (*(Comment *const *)right)->start;
    if (a == b) {
        return 0;
    }
    return a < b ? -1 : 1;
}

/* Puts a node's comments in the order that they had in the source. */
static void sort_comments(Arena *arena, Node *node) {
    Comments in_order = {0};
    for (Comment *comment = comment_first(node); comment; comment = comment_next(node, comment)) {
        VECTOR_PUSH(arena, in_order, comment);
    }
    if (!in_order.count) {
        return;
    }
    qsort(in_order.items, in_order.count, sizeof(Comment *), compare_starts);
    node->comments = NULL;
    FOR_VECTOR (comment, in_order) {
        comment_attach(node, *comment, (*comment)->place);
    }
}

void hoist_comments(Rewrite *rw, Node *node) {
    Node *anchor = comment_anchor(rw, node);
    if (!anchor) {
        return;
    }
    Node gathered = {0};
    comments_gather(node, &gathered, COMMENT_ABOVE);
    sort_comments(rw->arena, &gathered);
    move_comments_above(&gathered, anchor);
}

/* As in "0.9.5 has a bug". */
static bool names_a_release(Str text) {
    for (size_t i = 1; i + 1 < text.size; i++) {
        if (text.data[i] == '.' && is_digit(text.data[i - 1]) && is_digit(text.data[i + 1])) {
            return true;
        }
    }
    return false;
}

void date_comments(Rewrite *rw, Node *setting) {
    bool is_outdated = false;
    for (const Comment *comment = comment_first(setting); comment;
         comment = comment_next(setting, comment)) {
        if (str_starts(comment->text, STR(DATING))) {
            return;
        }
        is_outdated |= comment->place == COMMENT_AFTER || names_a_release(comment->text);
    }
    Str constraint = {0};
    if (!is_outdated || !node_literal_text(item_value(setting), &constraint)) {
        return;
    }
    Node beside = {0};
    comments_move_at(setting, &beside, COMMENT_AFTER);
    move_comments_above(&beside, setting);
    node_clear(setting->parent, FLAG_VERBATIM);
    comment_add_above(rw->arena, setting,
                      str_format(rw->arena, DATING "%s.)", quoted(rw, constraint)));
}
