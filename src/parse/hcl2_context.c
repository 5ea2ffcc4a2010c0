/* HCL2's keywords, and whether a line break counts, depend on the brackets around them. */
#include "parse/parser.h"

#include "grammar/hcl2_parser.h"

static bool in_body(const Parser *parser) {
    return innermost(parser)->enclosure <= IN_ONE_LINE_BODY;
}

static bool ends_operand(int token) {
    return token == HCL2_NAME || token == HCL2_NUMBER || token == HCL2_STRING || token == '"' ||
           token == HCL2_CLOSE_HEREDOC || token == ')' || token == ']' || token == '}' ||
           token == HCL2_ELLIPSIS;
}

static int name_or_keyword(Parser *parser, Span span) {
    Str name = span_text(parser, span);
    OpenBracket *open = innermost(parser);
    int last = parser->last_token;
    if ((last == '[' || last == '{' || last == HCL2_OPEN_DIRECTIVE) && str_is(name, "for")) {
        open->enclosure = last == HCL2_OPEN_DIRECTIVE ? IN_DIRECTIVE : IN_FOR;
        return HCL2_FOR;
    }
    if (last == HCL2_OPEN_DIRECTIVE) {
        return str_is(name, "if")                     ? HCL2_IF
               : str_among(name, "else endif endfor") ? HCL2_END
                                                      : HCL2_NAME;
    }
    if ((open->enclosure == IN_FOR || open->enclosure == IN_DIRECTIVE) && ends_operand(last)) {
        return str_is(name, "in") ? HCL2_IN : str_is(name, "if") ? HCL2_IF : HCL2_NAME;
    }
    return HCL2_NAME;
}

static int line_break(Parser *parser, Span span) {
    Enclosure enclosure = innermost(parser)->enclosure;
    parser->line_breaks++;
    if (enclosure == IN_ONE_LINE_BODY) {
        if (parser->last_token != HCL2_OPEN_BLOCK) {
            parser_note_old_syntax(parser, span.start, "a block's first argument shares its line");
        }
        innermost(parser)->enclosure = IN_BODY;
    }
    return enclosure > IN_OBJECT || parser->last_token == '{' ? 0 : HCL2_NEWLINE;
}

static int open_brace(Parser *parser, Span span) {
    int last = parser->last_token;
    Enclosure outer = innermost(parser)->enclosure;
    bool block = outer <= IN_OBJECT &&
                 (last == HCL2_NAME || last == HCL2_STRING || last == '"' ||
                  (last == HCL2_NEWLINE && in_body(parser) && parser->before_newline != '='));
    if (block && outer != IN_BODY) {
        parser_note_old_syntax(parser, span.start, "a block stands where only arguments may");
    }
    if (!scan_open(parser, block ? IN_ONE_LINE_BODY : IN_OBJECT, span)) {
        return HCL2_HCL2_error;
    }
    return block ? HCL2_OPEN_BLOCK : '{';
}

static int open_other(Parser *parser, int token, Span span) {
    Enclosure enclosure = token == HCL2_OPEN_CODE        ? IN_INTERPOLATION
                          : token == HCL2_OPEN_DIRECTIVE ? IN_DIRECTIVE
                          : token == HCL2_OPEN_QUOTE     ? IN_QUOTES
                          : token == HCL2_OPEN_HEREDOC   ? IN_HEREDOC
                                                         : IN_BRACKETS;
    if (!scan_open(parser, enclosure, span)) {
        return HCL2_HCL2_error;
    }
    if (enclosure == IN_HEREDOC) {
        Str marker = str_trim(str_from(span_text(parser, span), 2));
        marker = str_from(marker, marker.data[0] == '-');
        innermost(parser)->marker_start = (uint32_t)(marker.data - parser->text.data);
        innermost(parser)->marker_size = (uint32_t)marker.size;
    }
    return token;
}

static void note_tight_not(Parser *parser, Span span) {
    for (size_t i = 1; i <= parser->depth; i++) {
        if (parser->open[i].enclosure >= IN_QUOTES) {
            return;
        }
    }
    parser->result.has_tight_not |=
        span.end < parser->text.size && parser->text.data[span.end] != ' ';
}

static int classify(Parser *parser, int token, TokenKind kind, Span span) {
    switch (kind) {
    case TOKEN_NAME:
        return name_or_keyword(parser, span);
    case TOKEN_NEWLINE:
        return line_break(parser, span);
    case TOKEN_OPEN_BRACE:
        return open_brace(parser, span);
    case TOKEN_OPEN_PAREN:
    case TOKEN_OPEN_BRACKET:
    case TOKEN_OPEN_CODE:
    case TOKEN_OPEN_QUOTE:
    case TOKEN_OPEN_HEREDOC:
        return open_other(parser, token, span);
    case TOKEN_CLOSE_BRACE:
        if (innermost(parser)->enclosure == IN_BODY && parser->last_token != HCL2_NEWLINE) {
            parser_note_old_syntax(parser, span.start, "a block's closing brace shares a line");
        }
        scan_close(parser);
        return token;
    case TOKEN_CLOSE:
    case TOKEN_CLOSE_CODE:
    case TOKEN_CLOSE_TEMPLATE:
        scan_close(parser);
        return token;
    case TOKEN_NOT:
        note_tight_not(parser, span);
        return token;
    default:
        return token;
    }
}

int hcl2_in_context(Parser *parser, int token, TokenKind kind, Span span) {
    if (parser->tokens) {
        VECTOR_PUSH(parser->memory.scratch, *parser->tokens,
                    (Token){span.start, span.end, 0, kind});
    }
    token = classify(parser, token, kind, span);
    if (token == HCL2_NEWLINE && parser->last_token != HCL2_NEWLINE) {
        parser->before_newline = parser->last_token;
    }
    if (token) {
        parser->line_breaks = kind == TOKEN_NEWLINE ? parser->line_breaks : 0;
        parser->last_token = token;
    }
    return token;
}
