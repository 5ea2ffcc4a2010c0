/* Terraform's JSON syntax: blocks nest by type and label, and expressions go into strings. */
#include "syntax/print/print.h"

#include "base/buffer.h"
#include "syntax/tree/comment.h"
#include "syntax/tree/language.h"

#include <jansson.h>

typedef struct JsonPrinter {
    Buffer out;
    Landmarks *landmarks; /* or NULL */
    size_t depth;
    bool failed;
} JsonPrinter;

static int append_piece(const char *piece, size_t size, void *out) {
    buffer_add(out, (Str){piece, size});
    return 0;
}

static void put_string(JsonPrinter *printer, Str text) {
    json_t *string = text.data ? json_stringn(text.data, text.size) : NULL;
    printer->failed |=
        json_dump_callback(string, append_piece, &printer->out, JSON_ENCODE_ANY) != 0;
    json_decref(string);
}

static void new_line(JsonPrinter *printer) {
    buffer_add_char(&printer->out, '\n');
    buffer_repeat(&printer->out, ' ', 2 * printer->depth);
}

static void open_bracket(JsonPrinter *printer, char bracket) {
    buffer_add_char(&printer->out, bracket);
    printer->depth++;
}

static bool is_empty_so_far(const JsonPrinter *printer) {
    char last = printer->out.data[printer->out.size - 1];
    return last == '{' || last == '[';
}

static void close_bracket(JsonPrinter *printer, char bracket, bool own_line) {
    printer->depth--;
    if (own_line && !is_empty_so_far(printer)) {
        new_line(printer);
    }
    buffer_add_char(&printer->out, bracket);
}

static void start_element(JsonPrinter *printer, bool own_line) {
    if (!is_empty_so_far(printer)) {
        buffer_add(&printer->out, own_line ? STR(",") : STR(", "));
    }
    if (own_line) {
        new_line(printer);
    }
}

static void start_member(JsonPrinter *printer, Str name) {
    start_element(printer, true);
    put_string(printer, name);
    buffer_add(&printer->out, STR(": "));
}

static void add_landmark(JsonPrinter *printer, const Node *node) {
    if (printer->landmarks && node->end) {
        landmarks_add(printer->out.arena, printer->landmarks, buffer_text(&printer->out), 0,
                      node->start);
    }
}

static Str string_for(Arena *arena, const Node *node, Role role) {
    Str text = {0};
    if (role != ROLE_EXPRESSION && node_literal_text(node, &text)) {
        return text;
    }
    if (node->kind == NODE_STRING || node->kind == NODE_TEMPLATE) {
        return print_bare_template(arena, node);
    }
    text = print_expression(arena, node, STR(""));
    if (role == ROLE_KEYWORD || !text.data) {
        return text;
    }
    return str_format(arena, "${%.*s}", STR_ARG(text));
}

static void put_value(JsonPrinter *printer, const Node *node, Role role) {
    Arena *arena = printer->out.arena;
    add_landmark(printer, node);
    if (node->kind == NODE_OBJECT) {
        open_bracket(printer, '{');
        FOR_CHILDREN (item, node) {
            start_member(printer, string_for(arena, item->first, role));
            add_landmark(printer, item);
            put_value(printer, item_value(item), role);
        }
        close_bracket(printer, '}', true);
    } else if (node->kind == NODE_TUPLE) {
        bool own_lines = node->close_gap || node_is(node->first, NODE_OBJECT);
        open_bracket(printer, '[');
        FOR_CHILDREN (item, node) {
            start_element(printer, own_lines);
            put_value(printer, item, role);
        }
        close_bracket(printer, ']', own_lines);
    } else if (node->kind == NODE_BOOL || node->kind == NODE_NULL ||
               (node->kind == NODE_NUMBER && !node_has(node, FLAG_INTERPOLATED))) {
        buffer_add(&printer->out, node->text);
    } else {
        put_string(printer, string_for(arena, node, role));
    }
}

/* Joins the comments that rules wrote, such as "# One." and "# Two.", as "One. Two." */
static void add_comment_texts(Buffer *text, const Node *node) {
    for (const Comment *comment = comment_first(node); comment;
         comment = comment_next(node, comment)) {
        Str marker = text->size ? STR("#") : STR("# ");
        buffer_add(text, str_from(comment->text, marker.size));
    }
}

/* A body's "//" property is JSON's only comment. It takes those of the block and its attributes. */
static void put_comments(JsonPrinter *printer, const Node *body) {
    Buffer text = buffer_new(printer->out.arena, 0);
    add_comment_texts(&text, body->parent ? body->parent : body);
    FOR_CHILDREN (item, body) {
        if (item->kind != NODE_BLOCK) {
            add_comment_texts(&text, item);
        }
    }
    if (text.size) {
        start_member(printer, STR("//"));
        put_string(printer, buffer_text(&text));
    }
}

static void put_body(JsonPrinter *printer, const Node *body);

static bool agree_at(const Node *a, const Node *b, size_t level) {
    return node_is(b, NODE_BLOCK) && node_count(a) == node_count(b) &&
           str_equal(node_child(a, level)->text, node_child(b, level)->text);
}

/* Prints the blocks from `block` up to `limit` that share its name at `level`; returns the next. */
static const Node *put_blocks(JsonPrinter *printer, const Node *block, const Node *limit,
                              size_t level) {
    const Node *end = block->next;
    while (end != limit && agree_at(block, end, level)) {
        end = end->next;
    }
    const Node *name = node_child(block, level);
    start_member(printer, name->text);
    add_landmark(printer, name);
    if (name->next != item_value(block)) {
        open_bracket(printer, '{');
        while (block != end) {
            block = put_blocks(printer, block, end, level + 1);
        }
        close_bracket(printer, '}', true);
    } else if (block->next == end) {
        put_body(printer, item_value(block));
    } else {
        open_bracket(printer, '[');
        for (; block != end; block = block->next) {
            start_element(printer, true);
            put_body(printer, item_value(block));
        }
        close_bracket(printer, ']', true);
    }
    return end;
}

static void put_body(JsonPrinter *printer, const Node *body) {
    open_bracket(printer, '{');
    put_comments(printer, body);
    for (const Node *item = body->first; item;) {
        if (item->kind == NODE_BLOCK) {
            item = put_blocks(printer, item, NULL, 0);
        } else {
            start_member(printer, item_name(item));
            add_landmark(printer, item);
            put_value(printer, item_value(item), attribute_role(item));
            item = item->next;
        }
    }
    close_bracket(printer, '}', true);
}

Str print_json_file(Arena *arena, const Node *root, Landmarks *landmarks) {
    JsonPrinter printer = {.out = buffer_new(arena, 0), .landmarks = landmarks};
    put_body(&printer, root);
    buffer_add_char(&printer.out, '\n');
    return printer.failed ? (Str){0} : buffer_text(&printer.out);
}
