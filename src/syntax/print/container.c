/* Bodies, objects and lists: their lines, separators and comments. */
#include "syntax/print/printer.h"

#include "base/unicode.h"
#include "syntax/tree/comment.h"

/* Nothing can follow a # or // comment on its line. */
static void put_comment(Printer *printer, const Comment *comment) {
    put(printer, comment->text);
    if (!str_starts(comment->text, STR("/*"))) {
        owe_breaks(printer, 1);
    }
}

static inline void put_comments(Printer *printer, const Node *node, CommentPlace place) {
    bool has_own_line = place == COMMENT_ABOVE || place == COMMENT_CLOSING;
    for (const Comment *comment = comment_first(node); comment;
         comment = comment_next(node, comment)) {
        if (comment->place != place || comment->absorbed) {
            continue;
        }
        if (printer->out.size) {
            put_gap(printer, has_own_line ? own_line_gap(comment->gap) : 0);
        }
        put_comment(printer, comment);
        if (has_own_line) {
            owe_breaks(printer, 1);
        }
    }
}

void put_displaced_comments(Printer *printer, const Node *item) {
    for (const Comment *comment = comment_first(item); comment;
         comment = comment_next(item, comment)) {
        if (comment->place != COMMENT_WITHIN || comment->absorbed) {
            continue;
        }
        bool is_copied_in_place =
            node_has(comment->holder, FLAG_VERBATIM) && node_item(comment->holder) == item;
        if (!is_copied_in_place) {
            put_comment(printer, comment);
        }
    }
}

static bool is_body(const Node *object) {
    return !object->parent || object->parent->kind == NODE_BLOCK;
}

static void put_key(Printer *printer, const Node *key) {
    if (key->kind == NODE_STRING) {
        bool in_body = key->parent->parent && is_body(key->parent->parent);
        /* { for = 1 } would start a for expression. */
        bool bare = in_body || (node_has(key, FLAG_BARE) && !str_is(key->text, "for"));
        if (bare && unicode_is_identifier(key->text)) {
            put(printer, key->text);
        } else {
            put_quoted(printer, key->text);
        }
    } else if (key->kind == NODE_TEMPLATE || key->kind == NODE_PAREN || node_has(key, FLAG_BARE)) {
        put_node(printer, key);
    } else {
        put_parenthesised(printer, key);
    }
}

void put_item(Printer *printer, const Node *item) {
    const Node *value = item_value(item);
    put_key(printer, item->first);
    for (const Node *label = item->first->next; label != value; label = label->next) {
        put(printer, STR(" "));
        put_quoted(printer, label->text);
    }
    put(printer, item->kind == NODE_BLOCK ? STR(" ") : STR(" = "));
    if (breaks_outside_brackets(value)) {
        put(printer, STR("("));
        owe_breaks(printer, 1);
        put_node(printer, value);
        owe_breaks(printer, 1);
        put(printer, STR(")"));
    } else {
        put_node(printer, value);
    }
}

static bool fits_one_line(const Node *object);

static bool spans_lines(const Node *value) {
    if (value->kind == NODE_OBJECT) {
        return !fits_one_line(value);
    }
    return value->close_gap || (value->kind == NODE_TUPLE && value->first && value->first->gap);
}

/* HCL2 lets a block keep to one line only with a single attribute. */
static bool fits_one_line(const Node *object) {
    if (!object->parent || object->close_gap || object->comments) {
        return false;
    }
    FOR_CHILDREN (item, object) {
        if (item->gap || item->comments || ends_in_heredoc(item_value(item))) {
            return false;
        }
        if (is_body(object) &&
            (item->next || item->kind == NODE_BLOCK || spans_lines(item_value(item)))) {
            return false;
        }
    }
    return true;
}

/* The line breaks before an item of an object that spans lines. */
static unsigned gap_before(const Node *item) {
    /* HCL1 lets a top-level block follow another on its line. They now get a blank one. */
    bool is_top_level = !item->parent->parent;
    if (is_top_level && !item->gap && item->kind == NODE_BLOCK && !item->comments) {
        return 2;
    }
    return own_line_gap(item->gap);
}

void put_object(Printer *printer, const Node *object) {
    bool is_file = !object->parent;
    bool one_line = fits_one_line(object);
    put_if(printer, !is_file, STR("{"));
    put_comments(printer, object, COMMENT_OPENING);
    FOR_CHILDREN (item, object) {
        put_comments(printer, item, COMMENT_ABOVE);
        put_gap(printer, one_line ? 0 : gap_before(item));
        put_node(printer, item);
        put_if(printer, one_line && item->next, STR(","));
        put_comments(printer, item, COMMENT_AFTER);
    }
    put_comments(printer, object, COMMENT_CLOSING);
    if (is_file) {
        return;
    }
    if (one_line) {
        put_if(printer, object->first != NULL, STR(" "));
    } else {
        owe_breaks(printer, own_line_gap(object->close_gap));
    }
    put(printer, STR("}"));
}

void put_list(Printer *printer, const Node *list) {
    bool call = list->kind == NODE_CALL;
    put_if(printer, call, list->text);
    put(printer, call ? STR("(") : STR("["));
    put_comments(printer, list, COMMENT_OPENING);
    FOR_CHILDREN (item, list) {
        put_comments(printer, item, COMMENT_ABOVE);
        if (item->gap || item != list->first) {
            put_gap(printer, item->gap);
        }
        put_node(printer, item);
        /* After a heredoc, a last comma would stand on a line of its own. */
        bool takes_last_comma = list->close_gap && !call && !printer->owed_breaks;
        if (item->next || takes_last_comma) {
            put(printer, STR(","));
        } else if (node_has(list, FLAG_EXPANDED)) {
            put(printer, STR("..."));
        }
        put_comments(printer, item, COMMENT_AFTER);
    }
    put_comments(printer, list, COMMENT_CLOSING);
    owe_breaks(printer, list->close_gap);
    put(printer, call ? STR(")") : STR("]"));
}
