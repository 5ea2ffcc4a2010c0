/* What the scanners need beyond patterns: comments, nesting and letters. */
#include "syntax/parse/parser.h"

#include "base/unicode.h"

void scan_comment(Parser *parser, Span span) {
    /* Within an expression, a line break still counts for the token after the comment. */
    parser->line_breaks = innermost(parser)->enclosure == IN_INTERPOLATION && parser->line_breaks;
    if (parser->building) {
        Comment *comment = ARENA_NEW(parser->memory.arena, Comment);
        comment->text = span_text(parser, span);
        comment->start = span.start;
        comment->gap = gap_of(span);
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
    if (parser->depth > 0) {
        parser->depth--;
    }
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
    return line.size >= marker.size && str_ends(line, without_dash(marker));
}

bool scan_check_letters(Parser *parser, Span span) {
    Str name = span_text(parser, span);
    for (size_t at = 0; at < name.size;) {
        size_t start = at;
        int32_t character = unicode_next(name, &at);
        if ((character < 0 || character >= 0x80) && !unicode_is_letter(character, start == 0)) {
            parser_fail_character(parser, (Span){span.start + (uint32_t)start, span.end, 0});
            return false;
        }
    }
    return true;
}
