/* What the three grammars set up alike. */
#ifndef GRAMMAR_GRAMMAR_H
#define GRAMMAR_GRAMMAR_H

#include "syntax/parse/parser.h"

#define YYLLOC_DEFAULT(whole, parts, count)                                                        \
    ((whole) = (count) ? (Span){YYRHSLOC(parts, 1).start, YYRHSLOC(parts, count).end,              \
                                YYRHSLOC(parts, 1).gap}                                            \
                       : (Span){YYRHSLOC(parts, 0).end, YYRHSLOC(parts, 0).end, 0})

/* Bounds the nesting that needs no brackets, such as chained conditionals. */
#define YYMAXDEPTH (8 * MOST_NESTING)
#define YYMALLOC(size) arena_alloc_raw(parser->memory.scratch, (size))
#define YYFREE(stack) ((void)(stack))

/* Bison calls the first of these only when its stack is full. */
#define DEFINE_ERROR_REPORTS                                                                       \
    static void yyerror(const Span *span, Parser *parser, const char *message) {                   \
        (void)message;                                                                             \
        parser_fail_nesting(parser, span->start);                                                  \
    }                                                                                              \
    static int yyreport_syntax_error(const yypcontext_t *context, Parser *parser) {                \
        yysymbol_kind_t symbols[YYNTOKENS];                                                        \
        const char *names[YYNTOKENS];                                                              \
        int found = yypcontext_expected_tokens(context, symbols, YYNTOKENS);                       \
        size_t count = 0;                                                                          \
        for (int i = 0; i < found; i++) {                                                          \
            const char *name = yysymbol_name(symbols[i]);                                          \
            if (name[0] != '_') {                                                                  \
                names[count++] = name;                                                             \
            }                                                                                      \
        }                                                                                          \
        const char *name = yysymbol_name(yypcontext_token(context));                               \
        parser_fail_token(parser, *yypcontext_location(context), name + (name[0] == '_'), names,   \
                          count);                                                                  \
        return 0;                                                                                  \
    }

#endif
