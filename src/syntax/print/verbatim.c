/* HCL2 that no rule has touched is copied from its source, around its children. */
#include "syntax/print/printer.h"

static void put_source(Printer *printer, uint32_t start, uint32_t end) {
    if (start < end) {
        /* The source may bring the line break that a heredoc is owed. */
        char first = printer->source.data[start];
        if (printer->owed_breaks && (first == '\n' || first == '\r')) {
            printer->owed_breaks--;
        }
        put(printer, str_slice(printer->source, start, end));
        printer->source_end = end;
    }
}

static bool is_letter(char c) {
    return c >= 'a' && c <= 'z';
}

/* Whether an edit has changed how an expression starts, as from a quote to a name. */
static bool starts_anew(const Node *node) {
    for (; node; node = node->first) {
        if (!node_has(node, FLAG_VERBATIM) || node->start != node->hole_start) {
            return true;
        }
        bool starts_with_child = node->first && node->first->hole_start == node->start;
        if (!starts_with_child) {
            break;
        }
    }
    return false;
}

/* The source between two children. What an edit put beside it must not run into it: "${a}"-1 is
 * not a-1, nor in"${a}" ina. */
static void put_source_before(Printer *printer, const Node *node, uint32_t start,
                              const Node *child) {
    uint32_t end = child ? child->hole_start : node->end;
    bool has_words = start < end && (node->kind == NODE_BINARY || node->kind == NODE_FOR ||
                                     node->kind == NODE_DIRECTIVE);
    if (has_words && start > node->start && printer->source_end != start &&
        printer->source.data[start] > ' ') {
        put(printer, STR(" "));
    }
    put_source(printer, start, end);
    if (has_words && is_letter(printer->source.data[end - 1]) && starts_anew(child)) {
        put(printer, STR(" "));
    }
}

/* Whether an edit has left a heredoc at the end of a value that shares its last line. */
static bool crowds_heredoc(const Printer *printer, const Node *value) {
    Str after = str_from(printer->source, value->hole_end);
    return ends_in_heredoc(value) && after.size && after.data[0] != '\n' && after.data[0] != '\r';
}

void put_verbatim_rest(Printer *printer, const Node *node) {
    FOR_CHILDREN (child, node) {
        const Node *next = child->next;
        put_source_before(printer, node, child->hole_end, next);
        if (next && node->kind == NODE_ATTRIBUTE &&
            (breaks_outside_brackets(next) || crowds_heredoc(printer, next))) {
            put_parenthesised(printer, next);
        } else if (next) {
            put_operand(printer, next);
        }
    }
}

void put_verbatim(Printer *printer, const Node *node) {
    put_source_before(printer, node, node->start, node->first);
    if (node->first) {
        put_operand(printer, node->first);
        put_verbatim_rest(printer, node);
    }
}
