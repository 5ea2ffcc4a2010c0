/* The wording of syntax errors. */
#include "syntax/parse/parser.h"

#include "base/unicode.h"

enum { LONGEST_SHOWN = 60 };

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

/* For the characters that word processors, web pages and other languages leave behind. */
static const char *hint_for(int32_t character) {
    switch (character) {
    case '\'':
    case '`':
    case 0x2018:
    case 0x2019:
    case 0x201C:
    case 0x201D:
        return "; strings take straight double quotes";
    case 0xA0:
    case 0x202F:
        return " (a no-break space); use a plain space";
    case 0xFEFF:
        return " (a byte-order mark, as from joining two files); remove it";
    case ';':
        return "; a line break ends an argument";
    default:
        return "";
    }
}

void parser_fail_character(Parser *parser, Span span) {
    size_t end = span.start;
    int32_t character = unicode_next(parser->text, &end);
    if (character == '\'') {
        parser_fail(parser, span.start, "unexpected single quote%s", hint_for(character));
    } else if (character > ' ' && character < 0x7F) {
        parser_fail(parser, span.start, "unexpected '%c'%s", character, hint_for(character));
    } else {
        parser_fail(parser, span.start, "unexpected character U+%04X%s",
                    character < 0 ? 0xFFFDU : (unsigned)character, hint_for(character));
    }
}

/* An operator may follow any operand, so to offer one says nothing. */
static bool is_operator(Str name) {
    return str_among(name, "'?' '||' '&&' '==' '!=' '<' '<=' '>' '>=' '+' '-' '*' '/' '%' '.' '['");
}

static Str describe_expected(Arena *arena, const char *const *expected, size_t count) {
    StrVector shown = {0};
    for (size_t i = 0; i < count; i++) {
        Str name = str_trim(str_of(expected[i]));
        if (!is_operator(name)) {
            VECTOR_PUSH(arena, shown, name);
        }
    }
    bool number = false;
    bool string = false;
    FOR_VECTOR (name, shown) {
        number |= str_is(*name, "number");
        string |= str_is(*name, "string");
    }
    if (number && string) {
        return STR("a value");
    }
    Buffer choices = buffer_new(arena, 0);
    for (size_t i = 0; i < shown.count; i++) {
        Str name = shown.items[i];
        if (i > 0) {
            buffer_add(&choices, i + 1 < shown.count ? STR(", ") : STR(" or "));
        }
        /* A name, but '=' */
        if (!str_starts(name, STR("'"))) {
            buffer_add(&choices, STR("a "));
        }
        buffer_add(&choices, name);
    }
    return shown.count ? buffer_text(&choices) : STR("nothing more");
}

/* Whether what was taken for the next item on a line never became one. */
static bool is_stray_word(const Parser *parser, Span error) {
    if (!parser->crowded.end || parser->crowded.start == error.start) {
        return false;
    }
    Str since = str_slice(parser->text, parser->crowded.start, error.start);
    return !str_contains(since, "=") && !str_contains(since, "{");
}

/* The bracket whose lack of a partner explains the error, or NULL. */
static const OpenBracket *unclosed_bracket(const Parser *parser, Span error) {
    const OpenBracket *open = innermost(parser);
    /* In "${a", the scanner took the last quote for the start of another string. */
    if (open->enclosure == IN_QUOTES && open->start == error.start) {
        const OpenBracket *outer = open - 1;
        return outer->enclosure == IN_INTERPOLATION ? outer : NULL;
    }
    bool is_end_of_file = error.start == parser->text.size;
    return is_end_of_file && parser->depth ? open : NULL;
}

void parser_fail_token(Parser *parser, Span span, const char *found, const char *const *expected,
                       size_t count) {
    const OpenBracket *open = unclosed_bracket(parser, span);
    if (open) {
        int size = open->enclosure == IN_INTERPOLATION || open->enclosure == IN_DIRECTIVE ? 2 : 1;
        parser_fail(parser, open->start, "this '%.*s' is never closed", size,
                    parser->text.data + open->start);
        return;
    }
    if (is_stray_word(parser, span)) {
        parser_fail(parser, parser->crowded.start,
                    "unexpected text after a value; a string needs double quotes around it all");
        return;
    }
    Arena *scratch = parser->memory.scratch;
    Str what = str_trim(str_of(found));
    Str text = span_text(parser, span);
    if (str_among(what, "name number bool") && text.size <= LONGEST_SHOWN) {
        what = str_format(scratch, "'%.*s'", STR_ARG(text));
    }
    Str choices = describe_expected(scratch, expected, count);
    parser_fail(parser, span.start, "unexpected %.*s; expected %.*s", STR_ARG(what),
                STR_ARG(choices));
}

void parser_note_old_syntax(Parser *parser, uint32_t offset, const char *message) {
    if (!parser->result.old_syntax.message.size) {
        parser->result.old_syntax = (SyntaxError){.message = str_of(message), .offset = offset};
    }
}
