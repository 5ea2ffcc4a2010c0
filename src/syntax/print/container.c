/* Bodies, objects and lists: their lines, separators and comments. */
#include "syntax/print/printer.h"

#include "base/unicode.h"
#include "syntax/tree/comment.h"

static inline void put_comments(Printer *printer, const Node *node, CommentPlace place) {
    bool own_line = place == COMMENT_ABOVE || place == COMMENT_CLOSING;
    for (const Comment *comment = comment_first(node); comment;
         comment = comment_next(node, comment)) {
        if (comment->place == place && !comment->absorbed) {
            if (printer->out.size) {
                put_gap(printer, !own_line ? 0 : comment->gap ? comment->gap : 1);
            }
            put(printer, comment->text);
            owe_breaks(printer, own_line || !str_starts(comment->text, STR("/*")));
        }
    }
}

void put_displaced_comments(Printer *printer, const Node *item) {
    for (const Comment *comment = comment_first(item); comment;
         comment = comment_next(item, comment)) {
        if (comment->place == COMMENT_WITHIN && !comment->absorbed &&
            !(node_has(comment->holder, FLAG_VERBATIM) && node_item(comment->holder) == item)) {
            put(printer, comment->text);
            owe_breaks(printer, !str_starts(comment->text, STR("/*")));
        }
    }
}

static bool is_body(const Node *object) {
    return !object->parent || object->parent->kind == NODE_BLOCK;
}

static void put_key(Printer *printer, const Node *key) {
    if (key->kind == NODE_STRING) {
        bool in_body = key->parent->parent && is_body(key->parent->parent);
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
        if (item->gap || item->comments || ends_in_heredoc(item_value(item)) ||
            (is_body(object) &&
             (item->next || item->kind == NODE_BLOCK || spans_lines(item_value(item))))) {
            return false;
        }
    }
    return true;
}

void put_object(Printer *printer, const Node *object) {
    bool one_line = fits_one_line(object);
    put(printer, object->parent ? STR("{") : STR(""));
    put_comments(printer, object, COMMENT_OPENING);
    FOR_CHILDREN (item, object) {
        put_comments(printer, item, COMMENT_ABOVE);
        bool follows_on_line =
            !object->parent && !item->gap && item->kind == NODE_BLOCK && !item->comments;
        put_gap(printer, one_line ? 0 : item->gap ? item->gap : 1U + follows_on_line);
        put_node(printer, item);
        put(printer, one_line && item->next ? STR(",") : STR(""));
        put_comments(printer, item, COMMENT_AFTER);
    }
    put_comments(printer, object, COMMENT_CLOSING);
    if (object->parent) {
        owe_breaks(printer, one_line ? 0 : object->close_gap ? object->close_gap : 1);
        put(printer, one_line && object->first ? STR(" }") : STR("}"));
    }
}

void put_list(Printer *printer, const Node *list) {
    bool call = list->kind == NODE_CALL;
    put(printer, call ? list->text : STR(""));
    put(printer, call ? STR("(") : STR("["));
    put_comments(printer, list, COMMENT_OPENING);
    FOR_CHILDREN (item, list) {
        put_comments(printer, item, COMMENT_ABOVE);
        if (item->gap || item != list->first) {
            put_gap(printer, item->gap);
        }
        put_node(printer, item);
        if (item->next || (list->close_gap && !call && !printer->owed_breaks)) {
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
