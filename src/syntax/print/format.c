/* Indentation and alignment. Like terraform fmt, it looks at tokens and lines alone. */
#include "syntax/print/print.h"

#include "base/buffer.h"
#include "base/unicode.h"
#include "syntax/print/spacing.h"

/* A line has up to three cells: what leads, from "=" on, and a comment that ends it. */
typedef struct Line {
    Token *first;
    Token *assign;  /* or NULL */
    Token *comment; /* or NULL */
    Token *end;     /* its line break */
} Line;

typedef enum Cell { CELL_ASSIGN, CELL_COMMENT } Cell;

enum { SPACES_PER_LEVEL = 2 };

typedef struct Formatter {
    Arena *arena;
    Str text;
    NotStyle style;
    bool ascii;
    VECTOR(Line) lines;  /* those since the last that had nothing to align */
    VECTOR(int) indents; /* the brackets that each level of indentation left open */
} Formatter;

/* 1 for a bracket that opens, and -1 for one that closes. */
static int change_of_depth(TokenKind kind) {
    if (token_opens(kind)) {
        return 1;
    }
    return token_closes(kind) ? -1 : 0;
}

/* A line that opens "([{" adds one level, which lasts until all three are closed. */
static void close_levels(Formatter *formatter, int closed) {
    while (closed > 0 && formatter->indents.count) {
        int *still_open = &formatter->indents.items[formatter->indents.count - 1];
        if (closed < *still_open) {
            *still_open -= closed;
            return;
        }
        closed -= *still_open;
        formatter->indents.count--;
    }
}

/* A line that closes a level is itself outdented, and one that opens a level is not indented. */
static void indent_line(Formatter *formatter, Token *first, int opened) {
    close_levels(formatter, -opened);
    first->spaces = (uint32_t)(SPACES_PER_LEVEL * formatter->indents.count);
    if (opened > 0) {
        VECTOR_PUSH(formatter->arena, formatter->indents, opened);
    }
}

/* Finds the line's cells, and sets the spaces before each of its tokens. */
static Line read_line(Formatter *formatter, Token *first, const Token *limit) {
    Line line = {.first = first, .end = first};
    if (first->kind == TOKEN_NEWLINE) {
        return line;
    }
    int opened = change_of_depth(first->kind); /* the brackets opened so far, less those closed */
    int opened_before_assign = 0;
    int opened_before_heredoc = 0;
    bool has_heredoc = first->kind == TOKEN_OPEN_HEREDOC;
    TokenKind before = TOKEN_NEWLINE;
    for (line.end++; line.end != limit && line.end->kind != TOKEN_NEWLINE; line.end++) {
        Token *token = line.end;
        token->spaces = space_follows(formatter->text, before, token - 1, formatter->style);
        before = token[-1].kind;
        if (token->kind == TOKEN_ASSIGN && !line.assign) {
            line.assign = token;
            opened_before_assign = opened;
        } else if (token->kind == TOKEN_OPEN_HEREDOC && !has_heredoc) {
            has_heredoc = true;
            opened_before_heredoc = opened;
        }
        opened += change_of_depth(token->kind);
    }
    Token *last = line.end - 1;
    if (last != first && last->kind == TOKEN_LINE_COMMENT) {
        line.comment = last;
    }
    /* A value that goes on to further lines is not aligned with its neighbours. */
    if (opened != opened_before_assign) {
        line.assign = NULL;
    }
    /* Then, as in terraform fmt, the brackets from a heredoc on do not count either. */
    if (has_heredoc && !line.assign) {
        opened = opened_before_heredoc;
    }
    indent_line(formatter, first, opened);
    return line;
}

static size_t width_before(const Formatter *formatter, const Line *line, const Token *cell) {
    size_t width = 0;
    for (const Token *token = line->first; token != cell; token++) {
        Str text = token_text(formatter->text, token);
        width += token->spaces;
        width += formatter->ascii ? text.size : unicode_grapheme_count(text);
    }
    return width;
}

static Token *token_of_cell(const Line *line, Cell cell) {
    return cell == CELL_COMMENT ? line->comment : line->assign;
}

/* Puts the cell in one column on each line from `first` that has it. Returns the line after. */
static size_t align_run(const Formatter *formatter, size_t first, Cell cell) {
    const Line *lines = formatter->lines.items;
    uint32_t widest = 0;
    size_t end = first;
    /* Until the widest is known, a token's `spaces` holds the width of what leads it. */
    for (; end < formatter->lines.count && token_of_cell(&lines[end], cell); end++) {
        Token *token = token_of_cell(&lines[end], cell);
        token->spaces = (uint32_t)width_before(formatter, &lines[end], token);
        if (token->spaces > widest) {
            widest = token->spaces;
        }
    }
    for (size_t i = first; i < end; i++) {
        Token *token = token_of_cell(&lines[i], cell);
        token->spaces = widest - token->spaces + 1;
    }
    return end;
}

static void align_cells(const Formatter *formatter, Cell cell) {
    size_t line = 0;
    while (line < formatter->lines.count) {
        size_t line_without_cell = align_run(formatter, line, cell);
        line = line_without_cell + 1;
    }
}

static void align_lines(Formatter *formatter) {
    align_cells(formatter, CELL_ASSIGN);
    align_cells(formatter, CELL_COMMENT);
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
        if (line.end == limit) {
            break;
        }
        token = line.end + 1;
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
