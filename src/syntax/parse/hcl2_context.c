/* What an HCL2 token means depends on the brackets around it: whether a line break counts,
 * whether { opens a block, and whether `in` is a keyword. */
#include "syntax/parse/hcl2_context.h"

#include "grammar/hcl2_parser.h"

/* Only between items does a line break end something. */
static bool holds_items(Enclosure enclosure) {
    return enclosure == IN_BODY || enclosure == IN_ONE_LINE_BODY || enclosure == IN_OBJECT;
}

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
    } else if (!template->directives) {
        parser_fail(parser, span.start, "this '%.*s' follows no 'if' or 'for'", STR_ARG(word));
    } else if (str_starts(word, STR("end"))) {
        template->directives--;
    }
}

void hcl2_end_template(Parser *parser) {
    if (innermost(parser)->directives) {
        parser_fail(parser, innermost(parser)->start, "this template lacks an 'endif' or 'endfor'");
    }
}

static int token_of_keyword(Str word) {
    if (str_is(word, "in")) {
        return HCL2_IN;
    }
    return str_is(word, "if") ? HCL2_IF : HCL2_END;
}

int hcl2_keyword(Parser *parser, Span span) {
    Str word = span_text(parser, span);
    if (parser->last_token == HCL2_OPEN_DIRECTIVE) {
        count_directive(parser, word, span);
    }
    if (str_is(word, "for")) {
        return for_or_name(parser, span);
    }
    int keyword = token_of_keyword(word);
    if (parser->last_token == HCL2_OPEN_DIRECTIVE) {
        return keyword;
    }
    Enclosure enclosure = innermost(parser)->enclosure;
    const Str before = str_trim(str_slice(parser->text, 0, span.start));
    bool follows_operand = ends_operand(parser->last_token) || str_ends(before, STR(".*"));
    bool may_be_in_loop = enclosure == IN_FOR || enclosure == IN_DIRECTIVE;
    if (may_be_in_loop && follows_operand && keyword != HCL2_END) {
        return keyword;
    }
    return HCL2_NAME;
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
    if (!holds_items(open->enclosure) || last == '{') {
        return false;
    }
    if (last == '=') {
        parser_note_old_syntax(parser, span.start, "a line breaks after '='");
        return false;
    }
    if (last == HCL2_NEWLINE) {
        return false; /* a blank line ends nothing more */
    }
    parser->before_newline = last;
    parser->last_token = HCL2_NEWLINE;
    return last != HCL2_OPEN_BLOCK;
}

int hcl2_open_brace(Parser *parser, Span span) {
    Enclosure outer = innermost(parser)->enclosure;
    int last = parser->last_token == HCL2_NEWLINE ? parser->before_newline : parser->last_token;
    bool block = holds_items(outer) && ends_key(last);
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
    Str marker = without_dash(str_trim(str_from(span_text(parser, span), strlen("<<"))));
    innermost(parser)->marker_start = (uint32_t)(marker.data - parser->text.data);
    innermost(parser)->marker_size = (uint32_t)marker.size;
    parser->at_line_start = true;
    return HCL2_OPEN_HEREDOC;
}

void hcl2_note_not(Parser *parser, Span span) {
    for (size_t i = 1; i <= parser->depth; i++) {
        Enclosure enclosure = parser->open[i].enclosure;
        if (enclosure == IN_QUOTES || enclosure == IN_HEREDOC) {
            return;
        }
    }
    parser->result.has_tight_not |=
        span.end < parser->text.size && parser->text.data[span.end] != ' ';
}
