/* The state that the scanners and grammars share, and the builders that they call. */
#ifndef SYNTAX_PARSE_PARSER_H
#define SYNTAX_PARSE_PARSER_H

#include "base/limits.h"
#include "syntax/parse/parse.h"
#include "syntax/tree/comment.h"

typedef struct Span {
    uint32_t start;
    uint32_t end;
    uint32_t gap; /* line breaks before it */
} Span;

/* What an open bracket holds. */
typedef enum Enclosure {
    IN_BODY,
    IN_ONE_LINE_BODY,
    IN_OBJECT,
    IN_BRACKETS,
    IN_FOR,
    IN_INTERPOLATION,
    IN_DIRECTIVE,
    IN_QUOTES,
    IN_HEREDOC
} Enclosure;

typedef struct OpenBracket {
    Enclosure enclosure;
    uint32_t start;
    uint32_t marker_size; /* of a heredoc */
    uint32_t marker_start;
    uint32_t directives; /* in a template: the ifs and fors that have not ended */
} OpenBracket;

typedef struct Parser {
    Memory memory;
    Str text;
    char *scanned; /* the scanner's own copy of the text, which it writes to */
    void *scanner;
    int first_token; /* picks a grammar's start rule */
    int last_token;
    int before_newline; /* the last token that was not a line break */
    Span crowded;       /* the last token that began an item on the line of another */
    Parsed result;
    bool building;
    unsigned flags; /* for every new node */
    Tokens *tokens;
    uint32_t line_breaks; /* since the last token or comment */
    size_t depth;
    OpenBracket *open; /* [0] is the file */
    /* A string or heredoc that is being scanned. */
    Span pending;
    size_t braces;
    Str marker;
    bool at_line_start;
    /* An interpolation's text is decoded, so its offsets must be mapped back to the file. */
    Str file_text;
    uint32_t shift;
    uint32_t synced;
} Parser;

/* Scanning */

static inline Span scan_span(Parser *parser, const char *at, size_t size) {
    uint32_t start = (uint32_t)(at - parser->scanned);
    return (Span){start, start + (uint32_t)size, parser->line_breaks};
}

static inline Str span_text(const Parser *parser, Span span) {
    return str_slice(parser->text, span.start, span.end);
}

static inline uint8_t gap_of(Span span) {
    return (uint8_t)(span.gap < UINT8_MAX ? span.gap : UINT8_MAX);
}

/* EOF, from the -EOF of an indented heredoc. */
static inline Str without_dash(Str marker) {
    return marker.data[0] == '-' ? str_from(marker, 1) : marker;
}

static inline OpenBracket *innermost(const Parser *parser) {
    return &parser->open[parser->depth];
}

/* Without the blanks that a pattern took in to save a token. */
static inline Span scan_trimmed(const Parser *parser, Span span) {
    while (parser->text.data[span.start] <= ' ') {
        span.start++;
    }
    span.end = span.start + 1;
    return span;
}

/* Patterns take any character beyond ASCII as a letter. False if one in this name is none. */
bool scan_check_letters(Parser *parser, Span span);
void scan_comment(Parser *parser, Span span);
/* False past the limit on nesting. */
bool scan_open(Parser *parser, Enclosure enclosure, Span span);
void scan_close(Parser *parser);
void scan_resync(Parser *parser, uint32_t offset);
bool closes_hcl1_heredoc(const Parser *parser, Str line);

/* Errors: only the first is kept. */

void parser_fail(Parser *parser, uint32_t offset, const char *format, ...) PRINTF_LIKE(3);
void parser_fail_nesting(Parser *parser, uint32_t offset);
void parser_fail_character(Parser *parser, Span span);
void parser_fail_token(Parser *parser, Span span, const char *found, const char *const *expected,
                       size_t count);
void parser_note_old_syntax(Parser *parser, uint32_t offset, const char *message);

/* Building. Without `building`, each of these gives NULL. */

Node *build_node(Parser *parser, NodeKind kind, Span span);
Node *build_leaf(Parser *parser, NodeKind kind, Span span);
/* `words` are the names that it binds, or the keyword that ends one. */
Node *build_directive(Parser *parser, Span span, Span words);
Node *build_flagged(Node *node, unsigned flags);
Node *build_add(Node *parent, Node *child);
Node *build_label(Parser *parser, Node *block, Node *label, Span span);
/* Adds a child that follows a comma, which may have started the line. */
Node *build_add_after(Node *parent, Span comma, Node *child);
/* Gives a container its full span once its closing bracket is read. */
Node *build_close(Parser *parser, Node *node, Span whole, Span closer);
Node *build_pair(Parser *parser, NodeKind kind, Span span, Node *first, Node *second);
Node *build_operation(Parser *parser, Operator op, Span span, Node *left, Span sign, Node *right);
Node *build_conditional(Parser *parser, Span span, Node *const parts[3], Span question, Span colon);
Node *build_call(Parser *parser, Span name, Node *arguments, Span whole, Span closer);
/* Notes any line break before a step or a call's bracket. */
Node *build_broken(Node *node, uint32_t gap);
/* Adds [key], or with no key [*]. */
Node *build_bracket_step(Parser *parser, Node *base, Span whole, Span bracket, Node *key);
/* Adds the steps that `names` lists, such as tags.Name, which follow the dot at `dot`. */
Node *build_dotted_steps(Parser *parser, Node *base, Span whole, uint32_t dot, Span names);
/* A key or label with no quotes. */
Node *build_bare(Parser *parser, Span span);
Node *build_name(Parser *parser, Span span);
/* A lone name is literal text where it is a key. */
Node *build_key(Node *key);
/* From a 0.11 name such as aws_instance.web.*.id. */
Node *build_dotted_reference(Parser *parser, Span span);

typedef enum Escapes {
    ESCAPES_HCL1,
    ESCAPES_HIL,
    ESCAPES_HIL_QUOTED,
    ESCAPES_HCL2,
    ESCAPES_HCL2_HEREDOC,
    ESCAPES_JSON
} Escapes;

Node *build_string(Parser *parser, Span quoted, Escapes escapes);
Node *build_hcl1_heredoc(Parser *parser, Span span);
Node *build_add_text(Parser *parser, Node *template, Span span);
/* Decodes the texts. A quoted template with nothing else becomes a string. */
Node *build_template(Parser *parser, Node *template, Span whole, Escapes escapes);

void attach_comments(Parser *parser);

/* Each scanner file defines the function that runs its grammar. */
void hcl1_run(Parser *parser);
void hil_run(Parser *parser);
void hcl2_run(Parser *parser);

#endif
