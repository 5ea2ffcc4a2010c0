/* Short ways through the front end, for its tests. Each gives a string that lasts for the test. */
#ifndef TESTS_SYNTAX_SUPPORT_H
#define TESTS_SYNTAX_SUPPORT_H

#include "syntax/parse/parse.h"

#include <criterion/criterion.h>

typedef struct Example {
    const char *input;
    const char *expected;
} Example;

/* Checks that `function` turns each input into what is expected. */
#define EXPECT_EXAMPLES(function, ...)                                                             \
    expect_examples((function), (const Example[]){__VA_ARGS__, {NULL, NULL}})

void expect_examples(const char *(*function)(const char *), const Example *examples);

Memory test_memory(void);
void free_test_memory(void);

/* The tree of a 0.11 file, with its interpolations. */
Parsed read_0_11(const char *text);
/* "line:column: message", or "" if there is no error. */
const char *describe_error(const char *text, SyntaxError error);
/* Printed and formatted, or else the error. */
const char *reprint(const char *text, Parsed parsed);
const char *reprint_0_11(const char *text);
const char *reprint_hcl2(const char *text);
const char *format_text(const char *text);

#endif
