/* Text to trees. */
#ifndef SYNTAX_PARSE_PARSE_H
#define SYNTAX_PARSE_PARSE_H

#include "syntax/parse/token.h"
#include "syntax/tree/comment.h"

/* `scratch` holds what one parse needs and is reset by it; results are in `arena`. */
typedef struct Memory {
    Arena *arena;
    Arena *scratch;
} Memory;

typedef struct SyntaxError {
    Str message; /* empty if all is well */
    uint32_t offset;
    bool over_limit;
} SyntaxError;

typedef struct Parsed {
    Node *root; /* NULL on error */
    SyntaxError error;
    Comments comments;
    /* HCL2 only: the first thing that is HCL1 and not HCL2, such as a comma between arguments. */
    SyntaxError old_syntax;
    bool has_tight_not; /* HCL2 only: "!x" outside templates, as 0.13 and later format it */
} Parsed;

/* Whether 0.11 would read the text as JSON, which it decides by the first character. */
bool looks_like_json(Str text);
/* HCL1 or JSON, with LF line ends. Interpolations are left as text. */
Parsed parse_hcl1(Memory memory, Str text);
/* Checks that `text` is one JSON object, without building a tree. */
SyntaxError check_json(Memory memory, Str text);
/* Turns the strings of a configuration file that 0.11 interpolates into templates. */
SyntaxError parse_interpolations(Memory memory, Str text, Node *root);
/* HCL2, and the HCL1 layouts that a half-upgraded file mixes in. */
Parsed parse_hcl2(Memory memory, Str text);
/* Checks that `text` is strictly HCL2 and lists its tokens, without building a tree.
 * The tokens last until the next parse. */
Parsed check_hcl2(Memory memory, Str text, Tokens *tokens);
/* The same, with a tree. */
Parsed parse_strict_hcl2(Memory memory, Str text, Tokens *tokens);
/* One HCL2 expression, as new nodes with the span of `origin`. NULL on error. */
Node *parse_expression(Memory memory, Str text, const Node *origin);

/* A 0.11 name such as aws_instance.web.0, likewise. Only its first part must be an identifier. */
Node *parse_dotted_name(Memory memory, Str text, const Node *origin);

#endif
