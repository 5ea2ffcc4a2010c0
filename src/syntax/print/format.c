/* Indentation, spacing and alignment. Like terraform fmt, it looks at tokens and lines alone. */
#include "syntax/print/print.h"

#include "base/buffer.h"
#include "base/unicode.h"

/* A line has up to three cells: what leads, from "=" on, and a comment that ends it. */
typedef struct Line {
    Token *first;
    Token *assign;  /* or NULL */
    Token *comment; /* or NULL */
    Token *end;     /* its line break */
} Line;

typedef struct Formatter {
    Arena *arena;
    Str text;
    NotStyle style;
    bool ascii;
    VECTOR(Line) lines;  /* those since the last that had nothing to align */
    VECTOR(int) indents; /* the brackets that each level of indentation left open */
} Formatter;

static int bracket_change(TokenKind kind) {
    return kind >= TOKEN_CLOSE ? -1 : kind >= TOKEN_OPEN_PAREN;
}

static Str text_of(const Formatter *formatter, const Token *token) {
    return str_slice(formatter->text, token->start, token->end);
}

static bool precedes_operand(TokenKind kind) {
    return kind == TOKEN_NEWLINE || kind == TOKEN_COMMA ||
           (kind >= TOKEN_ASSIGN && kind <= TOKEN_OPERATOR) ||
           (kind >= TOKEN_OPEN_PAREN && kind <= TOKEN_OPEN_BRACE);
}

static bool space_at_brackets(TokenKind left, TokenKind right) {
    if (left == TOKEN_OPEN_BRACE || right == TOKEN_CLOSE_BRACE) {
        return left != TOKEN_OPEN_BRACE || right != TOKEN_CLOSE_BRACE;
    }
    if ((left == TOKEN_OPEN_CODE && right == TOKEN_OPEN_BRACE) ||
        (left == TOKEN_CLOSE_BRACE && right == TOKEN_CLOSE_CODE)) {
        return true;
    }
    return !(left == TOKEN_CLOSE_CODE && right == TOKEN_OPEN_CODE) && bracket_change(left) <= 0 &&
           bracket_change(right) >= 0;
}

static bool space_after(const Formatter *formatter, TokenKind before, const Token *token) {
    TokenKind left = token->kind;
    TokenKind right = token[1].kind;
    if (left == TOKEN_ASSIGN || right == TOKEN_ASSIGN) {
        return true;
    }
    if ((left == TOKEN_NAME && right == TOKEN_OPEN_PAREN) || left == TOKEN_DOT ||
        (right >= TOKEN_DOT && right <= TOKEN_ELLIPSIS)) {
        return false;
    }
    if (left == TOKEN_COMMA) {
        return true;
    }
    if ((left >= TOKEN_OPEN_QUOTE && left <= TOKEN_TEXT) || right == TOKEN_TEXT ||
        right == TOKEN_CLOSE_TEMPLATE) {
        return false;
    }
    if (left == TOKEN_NAME && before == TOKEN_NAME && str_is(text_of(formatter, token), "in")) {
        return true;
    }
    if (right == TOKEN_OPEN_BRACKET &&
        (left == TOKEN_NAME || left == TOKEN_NUMBER || bracket_change(left) < 0)) {
        return false;
    }
    if (left == TOKEN_MINUS) {
        return !precedes_operand(before);
    }
    return !(left == TOKEN_NOT && formatter->style == NOT_TIGHT) && space_at_brackets(left, right);
}

static void indent_line(Formatter *formatter, Token *first, int opened) {
    size_t level = formatter->indents.count;
    if (opened > 0) {
        VECTOR_PUSH(formatter->arena, formatter->indents, opened);
    }
    for (int closed = -opened; closed > 0 && level;) {
        int *open = &formatter->indents.items[level - 1];
        int taken = closed < *open ? closed : *open;
        closed -= taken;
        *open -= taken;
        formatter->indents.count = level -= *open == 0;
    }
    first->spaces = (uint32_t)(2 * level);
}

static Line read_line(Formatter *formatter, Token *first, const Token *limit) {
    Line line = {.first = first, .end = first};
    int opened = 0;
    int opened_after_assign = 0;
    int opened_before_heredoc = 0;
    bool has_heredoc = false;
    for (Token *token = first; token != limit && token->kind != TOKEN_NEWLINE; line.end = ++token) {
        if (token != first) {
            token->spaces = space_after(
                formatter, token - 1 == first ? TOKEN_NEWLINE : token[-2].kind, token - 1);
            line.assign = !line.assign && token->kind == TOKEN_ASSIGN ? token : line.assign;
            line.comment = token->kind == TOKEN_LINE_COMMENT ? token : NULL;
        }
        has_heredoc |= token->kind == TOKEN_OPEN_HEREDOC;
        opened += bracket_change(token->kind);
        opened_after_assign += line.assign ? bracket_change(token->kind) : 0;
        opened_before_heredoc = has_heredoc ? opened_before_heredoc : opened;
    }
    /* A value that goes on to further lines is not aligned with its neighbours. */
    line.assign = opened_after_assign ? NULL : line.assign;
    if (line.end != first) {
        indent_line(formatter, first, line.assign ? opened : opened_before_heredoc);
    }
    return line;
}

static size_t width_before(const Formatter *formatter, const Line *line, const Token *cell) {
    size_t width = 0;
    for (const Token *token = line->first; token != cell; token++) {
        Str text = text_of(formatter, token);
        width += token->spaces + (formatter->ascii ? text.size : unicode_grapheme_count(text));
    }
    return width;
}

static Token *cell_of(const Line *line, bool comments) {
    return comments ? line->comment : line->assign;
}

static void align(const Formatter *formatter, bool comments) {
    const Line *lines = formatter->lines.items;
    for (size_t start = 0, end = 0; start < formatter->lines.count; start = ++end) {
        size_t widest = 0;
        for (; end < formatter->lines.count && cell_of(&lines[end], comments); end++) {
            Token *cell = cell_of(&lines[end], comments);
            cell->spaces = (uint32_t)width_before(formatter, &lines[end], cell);
            widest = cell->spaces > widest ? cell->spaces : widest;
        }
        for (size_t i = start; i < end; i++) {
            Token *cell = cell_of(&lines[i], comments);
            cell->spaces = (uint32_t)widest - cell->spaces + 1;
        }
    }
}

static void align_lines(Formatter *formatter) {
    align(formatter, false);
    align(formatter, true);
    formatter->lines.count = 0;
}

Str format_tokens(Arena *arena, Arena *scratch, Str text, Tokens *tokens, NotStyle style) {
    Formatter formatter = {
        .arena = scratch, .text = text, .style = style, .ascii = unicode_is_ascii(text)};
    const Token *limit = tokens->items + tokens->count;
    for (Token *token = tokens->items; token < limit;) {
        Line line = read_line(&formatter, token, limit);
        if (line.assign || line.comment) {
            VECTOR_PUSH(scratch, formatter.lines, line);
        } else if (formatter.lines.count) {
            align_lines(&formatter);
        }
        token = line.end + (line.end != limit);
    }
    align_lines(&formatter);

    size_t size = 0;
    FOR_VECTOR (token, *tokens) {
        size += token->spaces + token->end - token->start;
    }
    char *out = memset(arena_alloc_raw(arena, size + 1), ' ', size);
    char *at = out;
    FOR_VECTOR (token, *tokens) {
        size_t length = token->end - token->start;
        memcpy(at + token->spaces, text.data + token->start, length);
        at += token->spaces + length;
    }
    *at = '\0';
    return (Str){out, size};
}
