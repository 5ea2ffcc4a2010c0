/* One file of HCL2, with just enough around it for the rewrite helpers to work on. */
#ifndef TESTS_REWRITE_BENCH_H
#define TESTS_REWRITE_BENCH_H

#include "tests/syntax/support.h"

#include "rewrite/rule.h"

typedef struct Bench {
    Project project;
    Module module;
    Unit unit;
    uint32_t changes;
    Rewrite rw;
} Bench;

extern Bench bench;

/* Sets the bench up with this file, and returns its root. */
Node *put_on_bench(const char *text);
/* The typed expression in a file that reads `value = EXPRESSION`. */
Node *value_of(const char *expression);
/* The file as it prints now, trimmed and not formatted. */
const char *text_on_bench(void);

#endif
