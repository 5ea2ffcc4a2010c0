#include "tests/syntax/support.h"

#include "syntax/print/print.h"
#include "syntax/source.h"

static Arena arena;
static Arena scratch;

void expect_examples(const char *(*function)(const char *), const Example *examples) {
    for (; examples->input; examples++) {
        const char *found = function(examples->input);
        cr_expect_eq(strcmp(found, examples->expected), 0, "for:\n%s\nexpected:\n%s\nfound:\n%s",
                     examples->input, examples->expected, found);
    }
}

Memory test_memory(void) {
    return (Memory){&arena, &scratch};
}

void free_test_memory(void) {
    arena_free(&arena);
    arena_free(&scratch);
}

Parsed read_0_11(const char *text) {
    Parsed parsed = parse_hcl1(test_memory(), str_of(text));
    if (parsed.root) {
        parsed.error = parse_interpolations(test_memory(), str_of(text), parsed.root);
    }
    return parsed;
}

const char *describe_error(const char *text, SyntaxError error) {
    if (!error.message.size) {
        return "";
    }
    Source source = {.text = str_of(text)};
    Diagnostic place = source_diagnostic(&arena, &source, error.offset);
    return str_format(&arena, "%u:%u: %.*s", place.line, place.column, STR_ARG(error.message)).data;
}

const char *format_text(const char *text) {
    Tokens tokens;
    SyntaxError error = check_hcl2(test_memory(), str_of(text), &tokens).error;
    return error.message.size
               ? describe_error(text, error)
               : format_tokens(&arena, &scratch, str_of(text), &tokens, NOT_SPACED).data;
}

const char *reprint(const char *text, Parsed parsed) {
    return parsed.error.message.size
               ? describe_error(text, parsed.error)
               : format_text(print_file(&arena, parsed.root, str_of(text), NULL, NULL).data);
}

const char *reprint_0_11(const char *text) {
    return reprint(text, read_0_11(text));
}

const char *reprint_hcl2(const char *text) {
    return reprint(text, parse_hcl2(test_memory(), str_of(text)));
}
