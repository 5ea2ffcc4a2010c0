/* The first test that fits a pair of tokens decides, so their order matters. */
#include "syntax/print/spacing.h"

/* What follows such a token starts an operand, so a minus there is a sign. */
static bool precedes_operand(TokenKind kind) {
    switch (kind) {
    case TOKEN_NEWLINE:
    case TOKEN_COMMA:
    case TOKEN_ASSIGN:
    case TOKEN_MINUS:
    case TOKEN_NOT:
    case TOKEN_OPERATOR:
    case TOKEN_OPEN_PAREN:
    case TOKEN_OPEN_BRACKET:
    case TOKEN_OPEN_BRACE:
        return true;
    default:
        return false;
    }
}

static bool is_within_template_text(TokenKind left, TokenKind right) {
    return left == TOKEN_OPEN_QUOTE || left == TOKEN_OPEN_HEREDOC || left == TOKEN_TEXT ||
           right == TOKEN_TEXT || right == TOKEN_CLOSE_TEMPLATE;
}

static bool space_at_brackets(TokenKind left, TokenKind right) {
    /* { a = 1 }, but {} */
    if (left == TOKEN_OPEN_BRACE || right == TOKEN_CLOSE_BRACE) {
        return !(left == TOKEN_OPEN_BRACE && right == TOKEN_CLOSE_BRACE);
    }
    /* "${ { a = 1 } }" */
    if ((left == TOKEN_OPEN_CODE && right == TOKEN_OPEN_BRACE) ||
        (left == TOKEN_CLOSE_BRACE && right == TOKEN_CLOSE_CODE)) {
        return true;
    }
    /* "${a}${b}" */
    if (left == TOKEN_CLOSE_CODE && right == TOKEN_OPEN_CODE) {
        return false;
    }
    return !token_opens(left) && !token_closes(right);
}

bool space_follows(Str text, TokenKind before, const Token *token, NotStyle style) {
    TokenKind left = token->kind;
    TokenKind right = token[1].kind;
    if (left == TOKEN_ASSIGN || right == TOKEN_ASSIGN) {
        return true;
    }
    bool is_call = left == TOKEN_NAME && right == TOKEN_OPEN_PAREN;
    bool is_at_dot = left == TOKEN_DOT || right == TOKEN_DOT;
    if (is_call || is_at_dot || right == TOKEN_COMMA || right == TOKEN_ELLIPSIS) {
        return false;
    }
    if (left == TOKEN_COMMA) {
        return true;
    }
    if (is_within_template_text(left, right)) {
        return false;
    }
    /* for x in [1, 2] is no index. */
    if (left == TOKEN_NAME && before == TOKEN_NAME && str_is(token_text(text, token), "in")) {
        return true;
    }
    bool ends_operand = left == TOKEN_NAME || left == TOKEN_NUMBER || token_closes(left);
    if (ends_operand && right == TOKEN_OPEN_BRACKET) {
        return false;
    }
    if (left == TOKEN_MINUS) {
        return !precedes_operand(before);
    }
    if (left == TOKEN_NOT && style == NOT_TIGHT) {
        return false;
    }
    return space_at_brackets(left, right);
}
