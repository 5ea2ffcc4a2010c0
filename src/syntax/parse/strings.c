/* The values of strings, templates and heredocs. */
#include "syntax/parse/parser.h"

#include "base/unicode.h"

#include <jansson.h>
#include <stdlib.h>

static uint32_t take_digits(Str text, size_t *at, size_t count, int base) {
    char digits[sizeof "12345678"] = {0};
    memcpy(digits, text.data + *at, count);
    *at += count;
    return (uint32_t)strtoul(digits, NULL, base);
}

/* The scanners admit only well-formed escapes. `*at` is just past the backslash. */
static bool decode_backslash(Buffer *out, Str text, size_t *at) {
    static const char letters[] = "abfnrtv";
    static const char controls[] = "\a\b\f\n\r\t\v";
    char letter = text.data[*at];
    if (is_digit(letter)) {
        uint32_t byte = take_digits(text, at, 3, 8);
        buffer_add_char(out, (char)byte);
        return byte <= UINT8_MAX;
    }
    ++*at;
    if (letter == 'u' || letter == 'U') {
        return unicode_append(out, take_digits(text, at, letter == 'u' ? 4 : 8, 16));
    }
    const char *control = strchr(letters, letter);
    if (letter == 'x') {
        letter = (char)take_digits(text, at, 2, 16);
    } else if (control) {
        letter = controls[control - letters];
    }
    buffer_add_char(out, letter);
    return true;
}

/* HCL1 leaves everything between ${ and its } as it is, even after another $. */
static size_t past_braces(Str text, size_t at) {
    size_t depth = 0;
    for (at++; at < text.size; at++) {
        if (text.data[at] == '{') {
            depth++;
        } else if (text.data[at] == '}' && --depth == 0) {
            return at + 1;
        }
    }
    return at;
}

static bool is_doubled_sign(Str rest, Escapes escapes) {
    if (escapes == ESCAPES_HIL || escapes == ESCAPES_HIL_QUOTED) {
        return str_starts(rest, STR("$$"));
    }
    return escapes != ESCAPES_HCL1 &&
           (str_starts(rest, STR("$${")) || str_starts(rest, STR("%%{")));
}

static bool could_hold_escapes(Str text, Escapes escapes) {
    bool signs = escapes != ESCAPES_HCL1 && escapes != ESCAPES_JSON;
    return memchr(text.data, '\\', text.size) ||
           (signs && (memchr(text.data, '$', text.size) || memchr(text.data, '%', text.size)));
}

static Str decode_json(Parser *parser, Span inside) {
    Str quoted = str_slice(parser->text, inside.start - 1, inside.end + 1);
    json_error_t error;
    json_t *string = json_loadb(quoted.data, quoted.size, JSON_DECODE_ANY | JSON_ALLOW_NUL, &error);
    if (!string) {
        parser_fail(parser, inside.start, "invalid escape in a JSON string");
        return STR("");
    }
    Str value = str_copy(parser->memory.arena,
                         (Str){json_string_value(string), json_string_length(string)});
    json_decref(string);
    return value;
}

static Str decode(Parser *parser, Span span, Escapes escapes) {
    Str text = span_text(parser, span);
    if (!could_hold_escapes(text, escapes)) {
        return text;
    }
    if (escapes == ESCAPES_JSON) {
        return decode_json(parser, span);
    }
    bool backslashes = escapes != ESCAPES_HIL && escapes != ESCAPES_HCL2_HEREDOC;
    Buffer out = buffer_new(parser->memory.arena, text.size);
    for (size_t at = 0; at < text.size;) {
        char c = text.data[at];
        if (c == '$' && escapes == ESCAPES_HCL1 && str_starts(str_from(text, at), STR("${"))) {
            size_t end = past_braces(text, at);
            buffer_add(&out, str_slice(text, at, end));
            at = end;
        } else if (c == '\\' && backslashes) {
            uint32_t offset = span.start + (uint32_t)at++;
            if (!decode_backslash(&out, text, &at)) {
                parser_fail(parser, offset, "this escape names no character");
            }
        } else {
            buffer_add_char(&out, c);
            bool is_doubled =
                (c == '$' || c == '%') && is_doubled_sign(str_from(text, at), escapes);
            at += is_doubled ? 2 : 1;
        }
    }
    return buffer_text(&out);
}

Node *build_string(Parser *parser, Span quoted, Escapes escapes) {
    Node *string = build_node(parser, NODE_STRING, quoted);
    if (string) {
        string->text = decode(parser, (Span){quoted.start + 1, quoted.end - 1, 0}, escapes);
    }
    return string;
}

/* 0.11 removes the closing marker's indent from every line, or, if one lacks it, from none. */
static bool unindent(Arena *arena, Str lines, Str indent, Str *value) {
    Buffer out = buffer_new(arena, lines.size);
    while (lines.size) {
        Str line = str_cut(&lines, '\n');
        if (!str_starts(line, indent)) {
            return false;
        }
        buffer_add(&out, str_from(line, indent.size));
        buffer_add_char(&out, '\n');
    }
    *value = buffer_text(&out);
    return true;
}

Node *build_hcl1_heredoc(Parser *parser, Span span) {
    Node *heredoc = build_flagged(build_node(parser, NODE_TEMPLATE, span), FLAG_HEREDOC);
    Str body = span_text(parser, span);
    bool dashed = body.data[2] == '-';
    heredoc->text = str_from(str_cut(&body, '\n'), dashed ? 3 : 2);
    body.size -= heredoc->text.size;
    Span body_span = {(uint32_t)(body.data - parser->text.data), span.end, 0};

    size_t last_line = body.size;
    while (last_line && body.data[last_line - 1] != '\n') {
        last_line--;
    }
    Str indent = str_from(body, last_line);
    if (dashed && unindent(parser->memory.arena, str_slice(body, 0, last_line), indent, &body)) {
        if (strspn(indent.data, " \t") == indent.size) {
            node_set(heredoc, FLAG_INDENTED);
            heredoc->text = (Str){indent.data, indent.size + heredoc->text.size};
        }
    } else if (dashed) {
        /* It then also drops the last byte, and the blanks before it. */
        body.size--;
        while (str_ends(body, STR(" ")) || str_ends(body, STR("\t"))) {
            body.size--;
        }
    }
    if (body.size) {
        build_add(heredoc, build_node(parser, NODE_TEXT, body_span));
        heredoc->first->text = body;
    }
    return heredoc;
}

Node *build_add_text(Parser *parser, Node *template, Span span) {
    Node *last = template ? node_last(template) : NULL;
    if (!node_is(last, NODE_TEXT)) {
        return build_add(template, build_leaf(parser, NODE_TEXT, span));
    }
    last->text.size += span.end - span.start;
    last->end = last->hole_end = span.end + parser->shift;
    return template;
}

Node *build_template(Parser *parser, Node *template, Span whole, Escapes escapes) {
    if (!template) {
        return NULL;
    }
    FOR_CHILDREN (part, template) {
        if (part->kind == NODE_TEXT) {
            uint32_t start = (uint32_t)(part->text.data - parser->text.data);
            part->text =
                decode(parser, (Span){start, start + (uint32_t)part->text.size, 0}, escapes);
        }
    }
    if (escapes == ESCAPES_HCL2_HEREDOC) {
        node_set(template, FLAG_HEREDOC);
        if (str_starts(span_text(parser, whole), STR("<<-"))) {
            node_set(template, FLAG_INDENTED);
        }
    } else if (node_literal_text(template, &template->text)) {
        template->kind = NODE_STRING;
        template->first = NULL;
    }
    return build_close(parser, template, whole, (Span){0});
}
