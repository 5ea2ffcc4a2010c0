/* How rules keep comments with what they describe. */
#include "rules/rule.h"

#include "ast/walk.h"

#include <stdlib.h>

Node *comment_anchor(const Rewrite *rw, const Node *node) {
    const Node *anchor = NULL;
    for (; node && node->parent; node = node->parent) {
        bool is_item = node->kind == NODE_ATTRIBUTE || node->kind == NODE_BLOCK;
        if (is_item && (item_block(node) || !node->parent->parent)) {
            return (Node *)(anchor ? anchor : node);
        }
        if (is_item && !anchor && node->gap && !rw->unit->json) {
            anchor = node;
        } else if (node->kind > NODE_TUPLE) {
            anchor = NULL;
        }
    }
    return NULL;
}

void move_comments_above(Node *from, Node *item) {
    Node gathered = {0};
    comments_gather(from, &gathered, COMMENT_ABOVE);
    for (Comment *comment = comment_first(&gathered); comment;
         comment = comment_next(&gathered, comment)) {
        comment->gap = item->gap;
        item->gap = 1;
        node_clear(item->parent, FLAG_VERBATIM);
    }
    comments_gather(&gathered, item, COMMENT_ABOVE);
}

static int compare_starts(const void *left, const void *right) {
    uint32_t a = (*(Comment *const *)left)->start;
    uint32_t b = (*(Comment *const *)right)->start;
    return (a > b) - (a < b);
}

void hoist_comments(Rewrite *rw, Node *node) {
    Node *anchor = comment_anchor(rw, node);
    Node gathered = {0};
    Comments in_order = {0};
    if (!anchor) {
        return;
    }
    comments_gather(node, &gathered, COMMENT_ABOVE);
    for (Comment *comment = comment_first(&gathered); comment;
         comment = comment_next(&gathered, comment)) {
        VECTOR_PUSH(rw->arena, in_order, comment);
    }
    if (in_order.count) {
        qsort(in_order.items, in_order.count, sizeof(Comment *), compare_starts);
    }
    gathered.comments = NULL;
    FOR_VECTOR (comment, in_order) {
        comment_attach(&gathered, *comment, COMMENT_ABOVE);
    }
    move_comments_above(&gathered, anchor);
}

/* Takes in the comments within the item and beside it. Returns where the last of them ends. */
static uint32_t absorb_comments(const Node *item) {
    uint32_t end = item->end;
    FOR_TREE (node, item) {
        for (Comment *comment = comment_first(node); comment;
             comment = comment_next(node, comment)) {
            comment->absorbed = comment->start > item->start &&
                                (comment->start < item->end || comment->place == COMMENT_AFTER);
            end = comment->absorbed && comment->start >= end
                      ? comment->start + (uint32_t)comment->text.size
                      : end;
        }
    }
    return end;
}

static bool is_blank(char c) {
    return c == ' ' || c == '\t';
}

void comment_out(Rewrite *rw, Node *item) {
    Str text = rw->unit->source.text;
    size_t indent = 0;
    while (indent < item->start && is_blank(text.data[item->start - indent - 1])) {
        indent++;
    }
    for (Str lines = str_slice(text, item->start, absorb_comments(item));
         lines.size && !rw->unit->json;) {
        Str line = str_cut(&lines, '\n');
        for (size_t i = 0; i < indent && line.size && is_blank(line.data[0]); i++) {
            line = str_from(line, 1);
        }
        comment_add_above(rw->arena, item,
                          str_trim(str_format(rw->arena, "# %.*s", STR_ARG(line))));
    }
    node_delete(item);
    changed(rw);
}

void remove_item(Rewrite *rw, Node *item) {
    if (item->comments && !node_has(item, FLAG_MADE)) {
        comment_out(rw, item);
    } else {
        node_delete(item);
        changed(rw);
    }
}
