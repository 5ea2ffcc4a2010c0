/* One test for each golden folder. With UPDATE_GOLDEN set, it first records the result. */
#include "tests/stages/golden_run.h"

#include <criterion/criterion.h>
#include <criterion/parameterized.h>
#include <fnmatch.h>
#include <glob.h>
#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define NO_MORE WORDS(NULL)

/* Standard error without the closing summary, and then the exit status. */
static Str messages_of(GoldenRun *run, int status) {
    Str text = run->err;
    regex_t summary;
    regmatch_t match;
    cr_assert_eq(regcomp(&summary, "(^|\n)[0-9]+ modules? (upgraded|to upgrade)", REG_EXTENDED), 0);
    if (regexec(&summary, text.data, 1, &match, 0) == 0) {
        text.size = (size_t)match.rm_so;
    }
    regfree(&summary);
    if (!text.size && status == 0) {
        return STR("");
    }
    return str_format(&run->arena, "%.*sexit %d\n", STR_ARG(text), status);
}

static void copy_result(GoldenRun *run, const char *target) {
    cr_assert_eq(golden_command(run, WORDS("rm", "-rf", target)), 0, "%s", run->err.data);
    cr_assert_eq(golden_command(run, WORDS("cp", "-RP", run->copy, target)), 0, "%s",
                 run->err.data);
}

static void record(GoldenRun *run, Str messages) {
    copy_result(run, golden_path(run, "out"));
    const char *path = golden_path(run, "messages");
    remove(path);
    if (messages.size) {
        FILE *file = fopen(path, "wb");
        cr_assert_not_null(file, "cannot write %s", path);
        fputs(messages.data, file);
        cr_assert_eq(fclose(file), 0, "cannot write %s", path);
    }
}

/* Criterion cuts a long message short, so the detail goes straight to standard error. */
static void expect_tree(GoldenRun *run, const char *expected, const char *complaint) {
    int status = golden_command(run, WORDS("diff", "-ru", "--no-dereference", expected, run->copy));
    fprintf(stderr, "%s%s", run->out.data, run->err.data);
    cr_expect_eq(status, 0, "%s: %s", run->folder, complaint);
}

static void expect_messages(GoldenRun *run, Str messages) {
    const char *path = golden_path(run, "messages");
    Str expected = golden_read(run, path);
    bool same = str_equal(messages, expected);
    if (!same) {
        fprintf(stderr, "--- %s\n%s+++ actual\n%s", path, expected.data, messages.data);
    }
    cr_expect(same, "%s: the messages or the exit status differ", run->folder);
}

static void expect_idle_second_run(GoldenRun *run, int first_status) {
    const char *first = str_format(&run->arena, "%s/first", run->scratch).data;
    copy_result(run, first);
    int status = golden_upgrade(run, NO_MORE);
    cr_expect(status == first_status, "%s: a second run exits with %d:\n%s", run->folder, status,
              run->err.data);
    expect_tree(run, first, "a second run changes the tree");
}

/* Criterion copies a test's parameter, so it can hold no pointer. */
typedef struct FolderName {
    char text[128];
} FolderName;

static void free_names(struct criterion_test_params *names) {
    cr_free(names->params);
}

ParameterizedTestParameters(golden, folder) {
    const char *pattern = getenv("GOLDEN");
    if (!pattern || !*pattern) {
        pattern = "*";
    }
    Arena arena = {0};
    StrVector folders = golden_find(&arena, pattern);
    /* A pattern that matches nothing leaves one empty name, which fails. */
    size_t count = folders.count ? folders.count : 1;
    FolderName *names = cr_calloc(count, sizeof *names);
    for (size_t i = 0; i < folders.count; i++) {
        const char *name = strrchr(folders.items[i].data, '/') + 1;
        snprintf(names[i].text, sizeof names[i].text, "%s", name);
    }
    arena_free(&arena);
    return cr_make_param_array(FolderName, names, count, free_names);
}

ParameterizedTest(FolderName *name, golden, folder) {
    cr_assert_str_not_empty(name->text, "GOLDEN matches no folder");
    GoldenRun run;
    golden_open(&run, name->text);
    int status = golden_upgrade(&run, WORDS("--verbose"));
    bool ended_normally = status <= 3;
    cr_expect(ended_normally, "%s: exit %d:\n%s", run.folder, status, run.err.data);
    if (ended_normally) {
        Str messages = messages_of(&run, status);
        if (getenv("UPDATE_GOLDEN")) {
            record(&run, messages);
        }
        expect_tree(&run, golden_path(&run, "out"), "the tree differs from out/");
        expect_messages(&run, messages);
        expect_idle_second_run(&run, status);
    }
    golden_close(&run);
}

/* A folder that lacks in/, or lies at another depth, would else be skipped without a word. */
Test(golden, no_folder_is_overlooked) {
    Arena arena = {0};
    glob_t entries;
    cr_assert_eq(glob(GOLDEN_GROUPS "/*", 0, NULL, &entries), 0);
    cr_assert_eq(glob(GOLDEN_SUBGROUPS "/*", GLOB_APPEND, NULL, &entries), 0);
    for (size_t i = 0; i < entries.gl_pathc; i++) {
        const char *path = entries.gl_pathv[i];
        bool is_subgroup = fnmatch(GOLDEN_SUBGROUPS, path, FNM_PATHNAME) == 0;
        bool has_input = access(str_format(&arena, "%s/in", path).data, F_OK) == 0;
        cr_expect(is_subgroup || has_input, "%s has no in/", path);
    }
    globfree(&entries);
    arena_free(&arena);
}
