/* What the scanners need beyond patterns: comments, nesting and error messages. */
#include "parse/parser.h"

#include "base/unicode.h"

enum { MOST_EXPECTED = 5 };

void scan_comment(Parser *parser, Span span) {
    parser->line_breaks = 0;
    if (parser->building) {
        Comment *comment = ARENA_NEW(parser->memory.arena, Comment);
        comment->text = span_text(parser, span);
        comment->start = span.start;
        comment->gap = (uint8_t)(span.gap < UINT8_MAX ? span.gap : UINT8_MAX);
        VECTOR_PUSH(parser->memory.arena, parser->result.comments, comment);
    }
}

bool scan_open(Parser *parser, Enclosure enclosure, Span span) {
    if (parser->depth == MOST_NESTING) {
        parser_fail_nesting(parser, span.start);
        return false;
    }
    parser->open[++parser->depth] = (OpenBracket){.enclosure = enclosure, .start = span.start};
    return true;
}

void scan_close(Parser *parser) {
    parser->depth -= parser->depth > 0;
}

/* Decoding keeps every dollar sign, so counting them finds the same one in the file. */
void scan_resync(Parser *parser, uint32_t offset) {
    Str file = parser->file_text;
    size_t in_file = parser->synced + parser->shift;
    for (uint32_t at = parser->synced; at <= offset; at++) {
        if (parser->text.data[at] == '$') {
            while (in_file < file.size && file.data[in_file] != '$') {
                in_file++;
            }
            in_file++;
        }
    }
    parser->synced = offset + 1;
    parser->shift = (uint32_t)in_file - parser->synced;
}

/* Any line that ends in the marker closes it; after <<-, 0.11 wants something before the marker. */
bool closes_hcl1_heredoc(const Parser *parser, Str line) {
    Str marker = parser->marker;
    return line.size >= marker.size && str_ends(line, str_from(marker, marker.data[0] == '-'));
}

void parser_fail(Parser *parser, uint32_t offset, const char *format, ...) {
    if (parser->result.error.message.size) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    parser->result.error.message = str_vformat(parser->memory.arena, format, arguments);
    va_end(arguments);
    parser->result.error.offset = offset + parser->shift;
}

void parser_fail_nesting(Parser *parser, uint32_t offset) {
    parser->result.error.over_limit |= !parser->result.error.message.size;
    parser_fail(parser, offset, "nesting is deeper than the limit of %d levels", MOST_NESTING);
}

void parser_fail_character(Parser *parser, Span span) {
    size_t end = span.start;
    int32_t character = unicode_next(parser->text, &end);
    if (character == '\'') {
        parser_fail(parser, span.start, "unexpected single quote; strings take double quotes");
    } else if (character > ' ' && character < 0x7F) {
        parser_fail(parser, span.start, "unexpected character '%c'", character);
    } else {
        parser_fail(parser, span.start, "unexpected character U+%04X", (unsigned)character);
    }
}

void parser_fail_token(Parser *parser, Span span, const char *found, const char *const *expected,
                       size_t count) {
    const OpenBracket *open = innermost(parser);
    if (strcmp(found, "end of file") == 0 && parser->depth) {
        parser_fail(parser, open->start, "this '%c' is never closed",
                    parser->text.data[open->start]);
        return;
    }
    bool takes_value = false;
    for (size_t i = 0; i < count; i++) {
        takes_value |= strcmp(expected[i], "number") == 0;
    }
    Buffer choices = buffer_new(parser->memory.scratch, 64);
    for (size_t i = 0; i < count && count <= MOST_EXPECTED; i++) {
        buffer_format(&choices, "%s%s", !i ? "" : i + 1 < count ? ", " : " or ", expected[i]);
    }
    parser_fail(parser, span.start, "unexpected %s; expected %s", found,
                choices.size  ? buffer_text(&choices).data
                : takes_value ? "a value"
                              : "an operator, a separator or a closing bracket");
}

void parser_note_old_syntax(Parser *parser, uint32_t offset, const char *message) {
    if (!parser->result.old_syntax.message.size) {
        parser->result.old_syntax = (SyntaxError){.message = str_of(message), .offset = offset};
    }
}
