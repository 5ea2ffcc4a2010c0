/* What the parts of the printer share. */
#ifndef SYNTAX_PRINT_PRINTER_H
#define SYNTAX_PRINT_PRINTER_H

#include "syntax/print/print.h"

typedef struct Printer {
    Buffer out;
    Str source;
    Str newline;
    size_t source_end;       /* of the last piece that was copied from the source */
    unsigned owed_breaks;    /* held back until more text follows, so that requests merge */
    Landmarks *landmarks;    /* or NULL */
    const PieceTaker *taker; /* or NULL */
    size_t block_end; /* in `out`, if the last top-level item ended with a line that is just "}" */
    size_t block_source_end; /* where that item ended in the source */
    size_t depth;
    bool too_deep;
} Printer;

static inline void owe_breaks(Printer *printer, unsigned count) {
    if (count > printer->owed_breaks) {
        printer->owed_breaks = count;
    }
}

static inline void put(Printer *printer, Str text) {
    if (!text.size) {
        return;
    }
    for (; printer->owed_breaks; printer->owed_breaks--) {
        /* A file starts with no blank line. */
        if (printer->out.size) {
            buffer_add(&printer->out, printer->newline);
        }
    }
    buffer_add(&printer->out, text);
}

static inline void put_if(Printer *printer, bool condition, Str text) {
    if (condition) {
        put(printer, text);
    }
}

/* The line breaks for something that must start a line, where the source had `gap` of them. */
static inline unsigned own_line_gap(unsigned gap) {
    return gap ? gap : 1;
}

/* A space, or as many line breaks as `gap`. */
static inline void put_gap(Printer *printer, unsigned gap) {
    owe_breaks(printer, gap);
    if (!printer->owed_breaks) {
        put(printer, STR(" "));
    }
}

Printer printer_new(Arena *arena, Str source, size_t expected_size);
Str printer_text(Printer *printer);

/* After each top-level item: hands a piece to the taker, once there is enough for one. */
void offer_piece(Printer *printer, const Node *item);

void put_node(Printer *printer, const Node *node);
void put_parenthesised(Printer *printer, const Node *node);
/* In parentheses, if its parent binds more tightly. */
void put_operand(Printer *printer, const Node *node);
bool ends_in_heredoc(const Node *node);
/* Whether a line break in it would end an attribute early. */
bool breaks_outside_brackets(const Node *node);

void put_verbatim(Printer *printer, const Node *node);
/* Everything that follows the first child. */
void put_verbatim_rest(Printer *printer, const Node *node);

void put_quoted(Printer *printer, Str text);
void put_template(Printer *printer, const Node *template);

/* The comments from within an item's expressions that have lost their place there. */
void put_displaced_comments(Printer *printer, const Node *item);
void put_item(Printer *printer, const Node *item);
void put_object(Printer *printer, const Node *object);
/* A tuple's items or a call's arguments, with their brackets. */
void put_list(Printer *printer, const Node *list);

#endif
