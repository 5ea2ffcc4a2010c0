/* The tokens of HCL2 text, told apart as far as spacing depends on them. */
#ifndef SYNTAX_PARSE_TOKEN_H
#define SYNTAX_PARSE_TOKEN_H

#include "base/vector.h"

#include <stdint.h>

typedef enum TokenKind {
    TOKEN_OTHER,
    TOKEN_NAME,
    TOKEN_NUMBER,
    TOKEN_NEWLINE,
    TOKEN_LINE_COMMENT,
    TOKEN_BLOCK_COMMENT,
    TOKEN_DOT,
    TOKEN_COMMA,
    TOKEN_ELLIPSIS,
    TOKEN_ASSIGN,
    TOKEN_MINUS,
    TOKEN_NOT,
    TOKEN_OPERATOR, /* any other, ? and : included */
    TOKEN_OPEN_QUOTE,
    TOKEN_OPEN_HEREDOC,
    TOKEN_TEXT,
    TOKEN_CLOSE_TEMPLATE, /* a quote, or a heredoc's marker */
    TOKEN_OPEN_PAREN,
    TOKEN_OPEN_BRACKET,
    TOKEN_OPEN_BRACE,
    TOKEN_OPEN_CODE, /* ${ or %{ */
    TOKEN_CLOSE,     /* ) or ] */
    TOKEN_CLOSE_BRACE,
    TOKEN_CLOSE_CODE
} TokenKind;

typedef struct Token {
    uint32_t start;
    uint32_t end;
    uint32_t spaces; /* to print before it; the formatter fills this in */
    TokenKind kind;
} Token;

typedef VECTOR(Token) Tokens;

static inline bool token_opens(TokenKind kind) {
    return kind == TOKEN_OPEN_PAREN || kind == TOKEN_OPEN_BRACKET || kind == TOKEN_OPEN_BRACE ||
           kind == TOKEN_OPEN_CODE;
}

static inline bool token_closes(TokenKind kind) {
    return kind == TOKEN_CLOSE || kind == TOKEN_CLOSE_BRACE || kind == TOKEN_CLOSE_CODE;
}

static inline Str token_text(Str text, const Token *token) {
    return str_slice(text, token->start, token->end);
}

#endif
