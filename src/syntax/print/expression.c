/* Expressions: the parentheses that precedence needs, and the way in to the printer. */
#include "syntax/print/print.h"
#include "syntax/print/printer.h"

#include "base/limits.h"
#include "base/unicode.h"
#include "syntax/tree/walk.h"

enum { MOST_DEPTH = 12 * MOST_NESTING, BINDS_LEAST = 1, BINDS_AS_UNARY = 8, BINDS_MOST = 9 };

static const struct {
    const char *sign;
    int binding;
} operators[] = {
    [OP_OR] = {"||", 2},
    [OP_AND] = {"&&", 3},
    [OP_EQUAL] = {"==", 4},
    [OP_NOT_EQUAL] = {"!=", 4},
    [OP_LESS] = {"<", 5},
    [OP_LESS_EQUAL] = {"<=", 5},
    [OP_GREATER] = {">", 5},
    [OP_GREATER_EQUAL] = {">=", 5},
    [OP_ADD] = {"+", 6},
    [OP_SUBTRACT] = {"-", 6},
    [OP_MULTIPLY] = {"*", 7},
    [OP_DIVIDE] = {"/", 7},
    [OP_MODULO] = {"%", 7},
    [OP_NEGATE] = {"-", BINDS_AS_UNARY},
    [OP_NOT] = {"!", BINDS_AS_UNARY},
};

static int binding(const Node *node) {
    if (node->op) {
        return operators[node->op].binding;
    }
    if (node->kind == NODE_NUMBER && str_starts(node->text, STR("-"))) {
        return BINDS_AS_UNARY;
    }
    return node->kind == NODE_CONDITIONAL ? BINDS_LEAST : BINDS_MOST;
}

static bool has_splat(const Node *node) {
    FOR_CHILDREN (step, node) {
        if (step->kind == NODE_SPLAT) {
            return true;
        }
    }
    return false;
}

static bool needs_parentheses(const Node *node) {
    const Node *parent = node->parent;
    bool first = parent->first == node;
    switch (parent->kind) {
    case NODE_BINARY:
        /* Operators group to the left: a - b - c needs none, and a - (b - c) does. */
        return binding(node) < binding(parent) || (!first && binding(node) == binding(parent));
    case NODE_UNARY:
        return binding(node) < BINDS_AS_UNARY;
    case NODE_CONDITIONAL:
        /* A branch needs none, but one that a rule nested there reads better with them. */
        return node->kind == NODE_CONDITIONAL && (first || node_has(node, FLAG_MADE));
    case NODE_ACCESS:
        /* (a[*].id)[0] is the first id, and a[*].id[0] indexes each of them. */
        return first && (binding(node) < BINDS_MOST || has_splat(node));
    default:
        return false;
    }
}

static bool is_operation(const Node *node) {
    return node->op || node->kind == NODE_CONDITIONAL;
}

static bool breaks_between_children(const Node *node) {
    return (is_operation(node) || node_has(node, FLAG_VERBATIM)) &&
           node_has(node, FLAG_BREAK_FIRST | FLAG_BREAK_SECOND);
}

bool ends_in_heredoc(const Node *node) {
    while (is_operation(node)) {
        node = node_last(node);
    }
    return node_has(node, FLAG_HEREDOC);
}

bool breaks_outside_brackets(const Node *node) {
    for (const Node *part = node; part;) {
        bool follows_sign = part != node && (part->parent->kind == NODE_UNARY || node_before(part));
        bool goes_on_after_heredoc = node_has(part, FLAG_HEREDOC) && walk_past(part, node);
        if (breaks_between_children(part) || (follows_sign && part->gap) || goes_on_after_heredoc) {
            return true;
        }
        bool is_open = is_operation(part) || part->kind == NODE_ACCESS;
        part = is_open ? walk_down(part, node) : walk_past(part, node);
    }
    return false;
}

void put_parenthesised(Printer *printer, const Node *node) {
    put(printer, STR("("));
    put_node(printer, node);
    put(printer, STR(")"));
}

void put_operand(Printer *printer, const Node *node) {
    if (needs_parentheses(node)) {
        put_parenthesised(printer, node);
    } else {
        put_node(printer, node);
    }
}

static void put_sign_and_operand(Printer *printer, bool breaks, const char *sign,
                                 const Node *operand) {
    put_gap(printer, breaks);
    put(printer, str_of(sign));
    put_gap(printer, operand->gap > 0);
    put_operand(printer, operand);
}

/* A chain of operators leans left, however long, so that side takes a loop and no recursion. */
static void put_binary(Printer *printer, const Node *node) {
    const Node *link = node;
    while (link->first->kind == NODE_BINARY && !needs_parentheses(link->first)) {
        link = link->first;
    }
    put_operand(printer, link->first);
    for (; link != node->parent; link = link->parent) {
        if (node_has(link, FLAG_VERBATIM)) {
            put_verbatim_rest(printer, link);
        } else {
            put_sign_and_operand(printer, node_has(link, FLAG_BREAK_FIRST),
                                 operators[link->op].sign, node_last(link));
        }
    }
}

/* .name and .0, where the others are ["my key"] and [0] */
static bool is_dotted_step(const Node *step) {
    if (step->kind == NODE_FIELD) {
        return unicode_is_identifier(step->text);
    }
    return node_has(step, FLAG_DOTTED);
}

static void put_step(Printer *printer, const Node *step) {
    if (step->kind == NODE_SPLAT) {
        put(printer, node_has(step, FLAG_DOTTED) ? STR(".*") : STR("[*]"));
    } else if (is_dotted_step(step)) {
        put(printer, STR("."));
        put(printer, step->text);
    } else {
        put(printer, STR("["));
        if (step->kind == NODE_FIELD) {
            put_quoted(printer, step->text);
        } else {
            put_node(printer, step->first);
        }
        put(printer, STR("]"));
    }
}

static void put_for(Printer *printer, const Node *loop) {
    bool keyed = node_has(loop, FLAG_KEYED);
    const Node *part = loop->first->next;
    put(printer, keyed ? STR("{ for ") : STR("[for "));
    put(printer, loop->text);
    put_sign_and_operand(printer, false, "in", loop->first);
    put_sign_and_operand(printer, false, ":", part);
    if (keyed) {
        part = part->next;
        put_sign_and_operand(printer, false, "=>", part);
        put_if(printer, node_has(loop, FLAG_EXPANDED), STR("..."));
    }
    if (part->next) {
        put_sign_and_operand(printer, false, "if", part->next);
    }
    put(printer, keyed ? STR(" }") : STR("]"));
}

static void put_structure(Printer *printer, const Node *node) {
    switch (node->kind) {
    case NODE_OBJECT:
        put_object(printer, node);
        break;
    case NODE_ATTRIBUTE:
    case NODE_BLOCK:
        put_item(printer, node);
        break;
    case NODE_TUPLE:
    case NODE_CALL:
        put_list(printer, node);
        break;
    case NODE_STRING:
        put_quoted(printer, node->text);
        break;
    case NODE_TEMPLATE:
        put_template(printer, node);
        break;
    case NODE_FIELD:
    case NODE_INDEX:
    case NODE_SPLAT:
        put_step(printer, node);
        break;
    case NODE_UNARY:
        put(printer, str_of(operators[node->op].sign));
        put_operand(printer, node->first);
        break;
    case NODE_CONDITIONAL:
        put_operand(printer, node->first);
        put_sign_and_operand(printer, node_has(node, FLAG_BREAK_FIRST), "?", node->first->next);
        put_sign_and_operand(printer, node_has(node, FLAG_BREAK_SECOND), ":", node_last(node));
        break;
    case NODE_PAREN:
        put(printer, STR("("));
        owe_breaks(printer, node->first->gap > 0);
        put_node(printer, node->first);
        owe_breaks(printer, node->close_gap > 0);
        put(printer, STR(")"));
        break;
    case NODE_FOR:
        put_for(printer, node);
        break;
    default: /* a word, then any steps */
        put(printer, node->text);
        FOR_CHILDREN (child, node) {
            put_operand(printer, child);
        }
    }
}

static void add_landmark(Printer *printer, const Node *node) {
    bool is_item = node->kind == NODE_ATTRIBUTE || node->kind == NODE_BLOCK;
    bool may_start_line = is_item || node->gap;
    bool has_place = node->end != 0;
    if (may_start_line && has_place) {
        /* No line break is written at the top of a file. */
        unsigned breaks = printer->out.size ? printer->owed_breaks : 0;
        landmarks_add(printer->out.arena, printer->landmarks, buffer_text(&printer->out), breaks,
                      node->start);
    }
}

void put_node(Printer *printer, const Node *node) {
    if (printer->depth == MOST_DEPTH) {
        printer->too_deep = true;
        return;
    }
    printer->depth++;
    if (node->comments) {
        put_displaced_comments(printer, node);
    }
    if (printer->landmarks) {
        add_landmark(printer, node);
    }
    if (node->kind == NODE_BINARY) {
        put_binary(printer, node);
    } else if (node_has(node, FLAG_VERBATIM)) {
        put_verbatim(printer, node);
    } else {
        put_structure(printer, node);
    }
    /* Nothing may follow a heredoc's marker on its line. */
    if (node_has(node, FLAG_HEREDOC)) {
        owe_breaks(printer, 1);
    }
    printer->depth--;
    bool is_top_level = printer->depth == 1;
    if (is_top_level && printer->taker) {
        offer_piece(printer, node);
    }
}

Printer printer_new(Arena *arena, Str source, size_t expected_size) {
    Str rest = source;
    bool crlf = str_ends(str_cut(&rest, '\n'), STR("\r"));
    return (Printer){.out = buffer_new(arena, expected_size),
                     .source = source,
                     .newline = crlf ? STR("\r\n") : STR("\n")};
}

Str printer_text(Printer *printer) {
    return printer->too_deep ? (Str){0} : buffer_text(&printer->out);
}

Str print_expression(Arena *arena, const Node *node, Str source) {
    Printer printer = printer_new(arena, source, 0);
    put_node(&printer, node);
    return printer_text(&printer);
}
