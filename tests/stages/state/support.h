/* For the tests that convert old.tfstate, whose code is in root. They write ' for ". */
#ifndef TESTS_STAGES_STATE_SUPPORT_H
#define TESTS_STAGES_STATE_SUPPORT_H

#include "tests/cli/sandbox.h"

#define CONVERT "tfupgrade --to 1 --state old.tfstate root"

static inline void put_quoted(const char *path, const char *text) {
    put_bytes(path, str_replace(&sandbox_arena, str_of(text), STR("'"), STR("\"")));
}

/* Runs jq on the converted state. */
static inline void expect_query(const char *query, const char *expected) {
    expect_text(MUST("jq -cj '%s' old.upgraded.tfstate | tr '\"' \"'\"", query).out, expected);
}

#endif
