/* Trees to text. The printer decides lines, commas, quotes and parentheses; format_tokens then
 * decides spaces. Each gives a text with no data if the tree is too deep to print. */
#ifndef SYNTAX_PRINT_PRINT_H
#define SYNTAX_PRINT_PRINT_H

#include "base/buffer.h"
#include "syntax/landmarks.h"
#include "syntax/parse/parse.h"

/* Takes a file's text while it is printed, so that the whole is never held at once. Each piece is
 * whole blocks, which can be parsed and formatted without the rest. */
typedef struct PieceTaker {
    /* `source_end` is where the piece would end in the source, had nothing changed it. */
    void (*take)(void *context, Str piece, size_t source_end);
    void *context;
    size_t least_size; /* of a piece; not 0 */
    Buffer *room;      /* to print in; each piece overwrites the one before */
} PieceTaker;

/* `source` is the text that verbatim nodes were parsed from. `landmarks` may be NULL. So may
 * `taker`; with one, the result is only the last piece. */
Str print_file(Arena *arena, const Node *root, Str source, Landmarks *landmarks,
               const PieceTaker *taker);
Str print_expression(Arena *arena, const Node *node, Str source);
/* A string or template without its quotes, as it stands within a JSON string. */
Str print_bare_template(Arena *arena, const Node *node);
/* Terraform's JSON syntax. */
Str print_json_file(Arena *arena, const Node *root, Landmarks *landmarks);

typedef enum NotStyle {
    NOT_SPACED, /* "! x", as 0.12 formats it */
    NOT_TIGHT   /* "!x", as later releases do */
} NotStyle;

/* Spaces and aligns the tokens of `text` as terraform fmt does. */
Str format_tokens(Arena *arena, Arena *scratch, Str text, Tokens *tokens, NotStyle style);
/* Turns the tree of `before` into that of `after`, which format_tokens made from these tokens. */
void follow_formatting(Arena *scratch, Parsed *parsed, Str before, Str after, const Tokens *tokens);

#endif
