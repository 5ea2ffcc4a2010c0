/* Moves comments between nodes. A node's comments form a ring, so either end is one step away. */
#include "syntax/tree/comment.h"

#include "base/unicode.h"
#include "syntax/tree/walk.h"

bool comment_any(const Node *node, CommentPlace place) {
    for (const Comment *comment = comment_first(node); comment;
         comment = comment_next(node, comment)) {
        if (comment->place == place) {
            return true;
        }
    }
    return false;
}

void comment_attach(Node *node, Comment *comment, CommentPlace place) {
    comment->place = place;
    comment->next = node->comments ? node->comments->next : comment;
    if (node->comments) {
        node->comments->next = comment;
    }
    node->comments = comment;
}

void comment_add_above(Arena *arena, Node *item, Str text) {
    Comment *comment = ARENA_NEW(arena, Comment);
    /* The text may quote a name or a path. A line break would make code of the rest, and bytes
     * that are not UTF-8 would make the whole file unreadable. */
    comment->text = str_replace(arena, unicode_made_valid(arena, text), STR("\n"), STR("\\n"));
    comment->gap = item->gap;
    item->gap = 1;
    comment_attach(item, comment, COMMENT_ABOVE);
    node_clear(item->parent, FLAG_VERBATIM);
}

/* Opens the ring into a list, and empties the node. */
static Comment *take_all(Node *node) {
    Comment *first = comment_first(node);
    if (first) {
        node->comments->next = NULL;
        node->comments = NULL;
    }
    return first;
}

void comment_remove_above(Node *item, Comment *removed) {
    Comment *following = comment_next(item, removed);
    if (following && following->place == COMMENT_ABOVE) {
        following->gap = removed->gap;
    } else {
        item->gap = removed->gap;
    }
    for (Comment *comment = take_all(item), *next; comment; comment = next) {
        next = comment->next;
        if (comment != removed) {
            comment_attach(item, comment, comment->place);
        }
    }
    removed->absorbed = true;
    node_clear(item->parent, FLAG_VERBATIM);
}

#define PLACE(place) (1U << (unsigned)(place))

static void move_some(Node *from, Node *to, unsigned places) {
    for (Comment *comment = take_all(from), *next; comment; comment = next) {
        next = comment->next;
        bool moves = (PLACE(comment->place) & places) != 0;
        comment_attach(moves ? to : from, comment, comment->place);
    }
}

void comments_move_outer(Node *from, Node *to) {
    move_some(from, to, PLACE(COMMENT_ABOVE) | PLACE(COMMENT_WITHIN) | PLACE(COMMENT_AFTER));
}

void comments_move_inner(Node *from, Node *to) {
    move_some(from, to, PLACE(COMMENT_OPENING) | PLACE(COMMENT_CLOSING));
}

void comments_move_at(Node *from, Node *to, CommentPlace place) {
    move_some(from, to, PLACE(place));
}

void comments_gather(Node *from, Node *to, CommentPlace place) {
    FOR_TREE (node, from) {
        for (Comment *comment = take_all(node), *next; comment; comment = next) {
            next = comment->next;
            comment_attach(to, comment, place);
        }
    }
}

void comments_leave_behind(Node *item) {
    Node gathered = {0};
    if (item->next) {
        comments_gather(item, &gathered, COMMENT_ABOVE);
        comments_prepend(item->next, gathered.comments);
    } else {
        comments_gather(item, &gathered, COMMENT_CLOSING);
        comments_prepend(item->parent, gathered.comments);
    }
}

void comments_prepend(Node *node, Comment *ring) {
    if (!node->comments) {
        node->comments = ring;
    } else if (ring) {
        Comment *first = ring->next;
        ring->next = node->comments->next;
        node->comments->next = first;
    }
}

Comment *comments_cut_through(Node *node, Comment *last) {
    Comment *first = comment_first(node);
    node->comments->next = last->next;
    last->next = first;
    return last;
}

bool comment_is_todo(const Comment *comment) {
    Str text = comment->text;
    while (text.size && strchr("#/* \t\r\n", text.data[0])) {
        text = str_from(text, 1);
    }
    return str_starts(text, STR(TODO_MARK));
}
