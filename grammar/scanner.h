/* What the three scanners set up alike. */
#ifndef GRAMMAR_SCANNER_H
#define GRAMMAR_SCANNER_H

#include "syntax/parse/parser.h"

#define YY_EXTRA_TYPE Parser *
#define YY_DECL static int scan(Span *span, Parser *parser, void *yyscanner)
#define HERE scan_span(parser, yytext, (size_t)yyleng)
#define TRIMMED scan_trimmed(parser, HERE)
#define AT_END scan_span(parser, parser->scanned + parser->text.size, 0)
#define EMIT_AT(token, where) return (*span = (where), parser->line_breaks = 0, (token))
#define EMIT(token) EMIT_AT(token, HERE)
#define UNCLOSED_STRING "this string has no closing quote on its line"
#define UNCLOSED_COMMENT "this comment has no closing '*/'"
#define UNCLOSED_HEREDOC "this heredoc has no closing marker"
#define BAD_MARKER "a heredoc's marker must be one word, with nothing after it on its line"
#define MERGE_CONFLICT "this is the start of a merge conflict that was never resolved"
#define BAD_ESCAPE "invalid escape; a backslash is written \\\\"

/* A scanner's memory is the scratch arena's, so it never fails and needs no freeing. Nothing
 * grows, since the whole text is in memory: flex's handler of fatal errors is out of reach. */
#define DEFINE_ENTRY_POINTS(language, value_type)                                                  \
    void *yyalloc(yy_size_t size, yyscan_t yyscanner) {                                            \
        return arena_alloc_raw(yyget_extra(yyscanner)->memory.scratch, size);                      \
    }                                                                                              \
    void *yyrealloc(void *old, yy_size_t size, yyscan_t yyscanner) {                               \
        (void)old, (void)size, (void)yyscanner;                                                    \
        return NULL;                                                                               \
    }                                                                                              \
    void yyfree(void *memory, yyscan_t yyscanner) {                                                \
        (void)memory, (void)yyscanner;                                                             \
    }                                                                                              \
    int language##_next(value_type *value, Span *span, Parser *parser) {                           \
        *value = NULL;                                                                             \
        int token = parser->first_token;                                                           \
        parser->first_token = 0;                                                                   \
        *span = (Span){0};                                                                         \
        return token ? token : scan(span, parser, parser->scanner);                                \
    }                                                                                              \
    void language##_run(Parser *parser) {                                                          \
        yylex_init_extra(parser, &parser->scanner);                                                \
        yy_scan_buffer(parser->scanned, parser->text.size + 2, parser->scanner);                   \
        struct yyguts_t *yyg = parser->scanner;                                                    \
        BEGIN(FIRST_STATE);                                                                        \
        language##_parse(parser);                                                                  \
    }

#endif
