#include "syntax/parse/hcl2_context.h"

#include "grammar/hcl2_parser.h"

static bool ends_key(int token) {
    return token == HCL2_NAME || token == HCL2_DOTTED_NAME || token == HCL2_STRING || token == '"';
}

static bool ends_operand(int token) {
    return ends_key(token) || token == HCL2_NUMBER || token == HCL2_CLOSE_HEREDOC || token == ')' ||
           token == ']' || token == '}' || token == HCL2_ELLIPSIS;
}

static int for_or_name(Parser *parser, Span span) {
    int last = parser->last_token;
    if (last != '[' && last != '{' && last != HCL2_OPEN_DIRECTIVE) {
        return HCL2_NAME;
    }
    if (str_starts(str_trim(str_from(parser->text, span.end)), STR("="))) {
        parser_note_old_syntax(parser, span.start, "an object's first key is a bare 'for'");
        return HCL2_NAME;
    }
    innermost(parser)->enclosure = last == HCL2_OPEN_DIRECTIVE ? IN_DIRECTIVE : IN_FOR;
    return HCL2_FOR;
}

static void count_directive(Parser *parser, Str word, Span span) {
    OpenBracket *template = innermost(parser) - 1;
    if (str_among(word, "if for")) {
        template->directives++;
    } else if (template->directives) {
        template->directives -= str_starts(word, STR("end"));
    } else {
        parser_fail(parser, span.start, "this '%.*s' follows no 'if' or 'for'", STR_ARG(word));
    }
}

void hcl2_end_template(Parser *parser) {
    if (innermost(parser)->directives) {
        parser_fail(parser, innermost(parser)->start, "this template lacks an 'endif' or 'endfor'");
    }
}

int hcl2_keyword(Parser *parser, Span span) {
    Str word = span_text(parser, span);
    if (parser->last_token == HCL2_OPEN_DIRECTIVE) {
        count_directive(parser, word, span);
    }
    if (str_is(word, "for")) {
        return for_or_name(parser, span);
    }
    int keyword = str_is(word, "in") ? HCL2_IN : str_is(word, "if") ? HCL2_IF : HCL2_END;
    if (parser->last_token == HCL2_OPEN_DIRECTIVE) {
        return keyword;
    }
    Enclosure enclosure = innermost(parser)->enclosure;
    const Str before = str_trim(str_slice(parser->text, 0, span.start));
    bool follows_operand = ends_operand(parser->last_token) || str_ends(before, STR(".*"));
    return (enclosure == IN_FOR || enclosure == IN_DIRECTIVE) && follows_operand &&
                   keyword != HCL2_END
               ? keyword
               : HCL2_NAME;
}

bool hcl2_line_break_counts(Parser *parser, Span span) {
    OpenBracket *open = innermost(parser);
    int last = parser->last_token;
    parser->line_breaks++;
    if (open->enclosure == IN_ONE_LINE_BODY) {
        if (last != HCL2_OPEN_BLOCK) {
            parser_note_old_syntax(parser, span.start, "a block's first argument shares its line");
        }
        open->enclosure = IN_BODY;
    }
    if (open->enclosure > IN_OBJECT || last == '{') {
        return false;
    }
    if (last == '=') {
        parser_note_old_syntax(parser, span.start, "a line breaks after '='");
        return false;
    }
    if (last != HCL2_NEWLINE) {
        parser->before_newline = last;
    }
    parser->last_token = HCL2_NEWLINE;
    return true;
}

int hcl2_open_brace(Parser *parser, Span span) {
    Enclosure outer = innermost(parser)->enclosure;
    int last = parser->last_token == HCL2_NEWLINE ? parser->before_newline : parser->last_token;
    bool block = outer <= IN_OBJECT && ends_key(last);
    if (block && outer != IN_BODY) {
        parser_note_old_syntax(parser, span.start, "a block stands where only arguments may");
    }
    if (!scan_open(parser, block ? IN_ONE_LINE_BODY : IN_OBJECT, span)) {
        return HCL2_HCL2_error;
    }
    return block ? HCL2_OPEN_BLOCK : '{';
}

int hcl2_open_heredoc(Parser *parser, Span span) {
    if (!scan_open(parser, IN_HEREDOC, span)) {
        return HCL2_HCL2_error;
    }
    Str marker = str_trim(str_from(span_text(parser, span), 2));
    marker = str_from(marker, marker.data[0] == '-');
    innermost(parser)->marker_start = (uint32_t)(marker.data - parser->text.data);
    innermost(parser)->marker_size = (uint32_t)marker.size;
    parser->at_line_start = true;
    return HCL2_OPEN_HEREDOC;
}

void hcl2_note_not(Parser *parser, Span span) {
    for (size_t i = 1; i <= parser->depth; i++) {
        if (parser->open[i].enclosure >= IN_QUOTES) {
            return;
        }
    }
    parser->result.has_tight_not |=
        span.end < parser->text.size && parser->text.data[span.end] != ' ';
}
