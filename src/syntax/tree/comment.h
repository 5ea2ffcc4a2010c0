/* Comments belong to nodes, and move with them. */
#ifndef SYNTAX_TREE_COMMENT_H
#define SYNTAX_TREE_COMMENT_H

#include "base/vector.h"
#include "syntax/tree/node.h"

#define TODO_MARK "TF-UPGRADE-TODO"

typedef enum CommentPlace {
    COMMENT_ABOVE,   /* on lines before an item */
    COMMENT_WITHIN,  /* in an item of HCL2, where only printing `holder` verbatim keeps it */
    COMMENT_AFTER,   /* after an item, on its line */
    COMMENT_OPENING, /* after an opening bracket, on its line */
    COMMENT_CLOSING  /* on lines before a closing bracket */
} CommentPlace;

/* A node's comments form a ring, and the node points at the last. */
typedef struct Comment {
    Str text; /* with its markers, without its line break */
    uint32_t start;
    uint8_t gap;
    bool absorbed; /* it lives on inside code that was commented out, or is meant to go */
    CommentPlace place;
    const Node *holder;
    struct Comment *next;
} Comment;

typedef VECTOR(Comment *) Comments;

static inline Comment *comment_first(const Node *node) {
    return node->comments ? node->comments->next : NULL;
}

static inline Comment *comment_next(const Node *node, const Comment *comment) {
    return comment == node->comments ? NULL : comment->next;
}

/* Whether it starts with TF-UPGRADE-TODO, as tfupgrade and terraform 0.12upgrade write it. */
bool comment_is_todo(const Comment *comment);
bool comment_any(const Node *node, CommentPlace place);
void comment_attach(Node *node, Comment *comment, CommentPlace place);
/* Puts a new comment on the line just above an item. */
void comment_add_above(Arena *arena, Node *item, Str text);
/* Takes one of those off. What follows it gets the blank line that it had. */
void comment_remove_above(Node *item, Comment *removed);
/* Hands over the comments around `from`, or those inside its brackets. */
void comments_move_outer(Node *from, Node *to);
void comments_move_inner(Node *from, Node *to);
void comments_move_at(Node *from, Node *to, CommentPlace place);
/* Hands over every comment in the tree `from`, to stand in one place. */
void comments_gather(Node *from, Node *to, CommentPlace place);
/* Leaves the comments of an item that is about to go where the item stood. */
void comments_leave_behind(Node *item);
/* Takes a node's first comments off, through `last`, as a ring of their own. One must remain. */
Comment *comments_cut_through(Node *node, Comment *last);
/* Puts a ring, given by its last comment or NULL, before the comments that the node has. */
void comments_prepend(Node *node, Comment *ring);

#endif
