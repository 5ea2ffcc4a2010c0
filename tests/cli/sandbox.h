/* A temporary folder in which tests run shell commands, with the built programs on the PATH. */
#ifndef TESTS_CLI_SANDBOX_H
#define TESTS_CLI_SANDBOX_H

#include "base/str.h"

#include <criterion/criterion.h>

#define SANDBOX_SUITE(name)                                                                        \
    TestSuite(name, .init = sandbox_enter, .fini = sandbox_leave, .timeout = 300)

/* A module that needs upgrading, and a line that shows it has been. */
#define OLD_MODULE "variable \"a\" {}\n\noutput \"a\" {\n  value = \"${var.a}\"\n}\n"
#define UPGRADED_LINE "value = var.a"
#define BROKEN_MODULE "output \"a\" {\n  value = = 1\n}\n"
#define TODO_MODULE                                                                                \
    "resource \"aws_vpc\" \"a\" {\n  cidr_block = \"10.0.0.0/16\"\n\n  lifecycle {\n"              \
    "    ignore_changes = [\"tags.kubernetes.io\"]\n  }\n}\n"
/* It gets a warning from the rule equality. */
#define WARNING_MODULE                                                                             \
    "locals {\n  on = true\n}\n\noutput \"on\" {\n  value = \"${local.on == \"true\"}\"\n}\n"
#define CALL(source) "module \"m\" {\n  source = \"" source "\"\n  a      = \"x\"\n}\n"

typedef struct Ran {
    int status; /* 128 and more for a signal */
    const char *command;
    Str out;
    Str err;
} Ran;

extern Arena sandbox_arena;

/* Even as root, commands then obey the modes of files. */
void sandbox_enter(void);
void sandbox_leave(void);

/* Makes the folders that it needs. */
void put_bytes(const char *path, Str bytes);
void put(const char *path, const char *text);
Ran run(const char *format, ...) PRINTF_LIKE(1);

Ran expect_status(int status, Ran ran);
void expect_text(Str text, const char *expected);
void expect_part(Str text, const char *part);
void expect_upgraded(const char *path);
void expect_file(const char *path, const char *text);
void expect_same_trees(const char *a, const char *b);

#define MUST(...) expect_status(0, run(__VA_ARGS__))

#endif
