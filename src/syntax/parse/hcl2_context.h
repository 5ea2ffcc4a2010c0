/* HCL2's keywords, and whether a line break counts, depend on the brackets around them. */
#ifndef SYNTAX_PARSE_HCL2_CONTEXT_H
#define SYNTAX_PARSE_HCL2_CONTEXT_H

#include "syntax/parse/parser.h"

/* Lists a token for the formatter. */
static inline void hcl2_list(Parser *parser, TokenKind kind, Span span) {
    if (parser->tokens) {
        VECTOR_PUSH(parser->memory.scratch, *parser->tokens,
                    (Token){span.start, span.end, 0, kind});
    }
}

/* Lists a token that goes to the grammar too, and returns it. */
static inline int hcl2_give(Parser *parser, int token, TokenKind kind, Span span) {
    hcl2_list(parser, kind, span);
    parser->line_breaks = 0;
    return parser->last_token = token;
}

/* Each of these returns the token for the grammar. */
int hcl2_keyword(Parser *parser, Span span);
int hcl2_open_brace(Parser *parser, Span span);
int hcl2_open_heredoc(Parser *parser, Span span);

void hcl2_end_template(Parser *parser);
bool hcl2_line_break_counts(Parser *parser, Span span);
/* Notes whether the author writes "!x" or "! x". */
void hcl2_note_not(Parser *parser, Span span);

#endif
