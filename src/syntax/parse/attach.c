/* Gives each comment to the node that it describes. */
#include "syntax/parse/parser.h"

typedef struct Position {
    Node *parent;
    Node *next; /* the child that follows, or NULL */
} Position;

/* Moves on to the innermost place between two nodes that holds the offset. */
static void advance(Position *at, uint32_t offset) {
    while (at->parent->parent && offset >= at->parent->end) {
        *at = (Position){at->parent->parent, at->parent->next};
    }
    while (at->next && at->next->start <= offset) {
        if (offset < at->next->end) {
            *at = (Position){at->next, at->next->first};
        } else {
            at->next = at->next->next;
        }
    }
}

/* Whether a short block comment stands just before the next item, on its line. */
static bool introduces(const Comment *comment, const Node *next) {
    return next && !next->gap && comment->text.data[1] == '*' &&
           !memchr(comment->text.data, '\n', comment->text.size);
}

static void attach_in_container(Position at, Comment *comment, bool follows_code) {
    Node *previous = at.next ? node_before(at.next) : node_last(at.parent);
    bool ends_line = follows_code && !introduces(comment, at.next);
    if (ends_line && previous) {
        comment_attach(previous, comment, COMMENT_AFTER);
    } else if (ends_line) {
        comment_attach(at.parent, comment, COMMENT_OPENING);
    } else if (at.next) {
        comment_attach(at.next, comment, COMMENT_ABOVE);
    } else {
        comment_attach(at.parent, comment, COMMENT_CLOSING);
    }
}

/* Its item keeps it, so that it can move above if a rule rewrites the expression around it. */
static void attach_within(Node *holder, Comment *comment) {
    node_set(holder, FLAG_HOLDS_COMMENT);
    comment->holder = holder;
    Node *item = node_item(holder);
    if (item) {
        comment_attach(item, comment, COMMENT_WITHIN);
    }
}

void attach_comments(Parser *parser) {
    Position at = {parser->result.root, parser->result.root->first};
    const Comment *last = NULL;
    FOR_VECTOR (entry, parser->result.comments) {
        Comment *comment = *entry;
        Position before = at;
        advance(&at, comment->start);
        NodeKind kind = at.parent->kind;
        if (kind == NODE_OBJECT || kind == NODE_TUPLE || kind == NODE_CALL) {
            bool after_own_line = last && before.parent == at.parent && before.next == at.next &&
                                  (last->place == COMMENT_ABOVE || last->place == COMMENT_CLOSING);
            bool starts_file = !at.parent->parent && at.next == at.parent->first;
            attach_in_container(at, comment, !comment->gap && !after_own_line && !starts_file);
        } else if (node_has(at.parent, FLAG_VERBATIM)) {
            attach_within(at.parent, comment);
        } else {
            /* HCL2 allows no line break within an item's head, so it moves above. */
            comment->gap = at.parent->gap;
            at.parent->gap = 1;
            comment_attach(at.parent, comment, COMMENT_ABOVE);
        }
        last = comment;
    }
}
