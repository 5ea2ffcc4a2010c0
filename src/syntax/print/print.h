/* Trees to text. The printer decides lines, commas, quotes and parentheses; format_tokens then
 * decides spaces. Each gives a text with no data if the tree is too deep to print. */
#ifndef SYNTAX_PRINT_PRINT_H
#define SYNTAX_PRINT_PRINT_H

#include "syntax/landmarks.h"
#include "syntax/parse/token.h"
#include "syntax/tree/node.h"

/* `source` is the text that verbatim nodes were parsed from. `landmarks` may be NULL. */
Str print_file(Arena *arena, const Node *root, Str source, Landmarks *landmarks);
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

#endif
