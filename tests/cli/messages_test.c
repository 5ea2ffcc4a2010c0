/* Which messages are printed in which format, and what a slip on the command line gets. */
#include "tests/cli/sandbox.h"

SANDBOX_SUITE(messages);

#define NOTE_MODULE "output \"a\" {\n  value = \"x\"\n  value = \"y\"\n}\n"

static void put_one_of_each_level(void) {
    put("note/main.tf", NOTE_MODULE);
    put("quirk/main.tf", WARNING_MODULE);
    put("todo/main.tf", TODO_MODULE);
    put("wrong/main.tf", BROKEN_MODULE);
}

static void expect_levels(const char *options, const char *expected) {
    Ran ran =
        run("tfupgrade --check %s 2>&1 | "
            "grep -oP '(: |tfupgrade |\"properties\":{\"level\":\")\\K(note|warning|todo|error)"
            "(?=: | \\[(?!needs)|\")' | xargs",
            options);
    expect_text(ran.out, expected);
}

Test(messages, notes_are_counted_and_printed_only_when_asked_for) {
    put_one_of_each_level();
    expect_levels("", "warning todo error\n");
    expect_levels("--verbose", "note warning todo error\n");
    expect_levels("--verbose --quiet", "todo error\n");
    expect_part(run("tfupgrade --check").err,
                "--verbose prints them):\n     1  repeated-arguments\n");
    expect_text(run("tfupgrade --check --format json | jq '.summary.notes, (.modules[0].messages | "
                    "length)'")
                    .out,
                "1\n1\n");
}

Test(messages, annotations_put_the_gravest_first) {
    put_one_of_each_level();
    expect_levels("--format github", "error todo warning\n");
    expect_levels("--format github --verbose", "error todo warning note\n");
}

Test(messages, ignore_mutes_only_warnings_in_every_format) {
    put_one_of_each_level();
    expect_levels("--ignore equality,syntax --ignore ignore-changes", "todo error\n");
    const char *formats[] = {"text", "json", "github", "sarif", "markdown"};
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        const char *command =
            "tfupgrade --check --format %s %s quirk 2>&1 | grep -c 'that is kept'";
        expect_text(run(command, formats[i], "").out, "1\n");
        expect_text(run(command, formats[i], "--ignore equality").out, "0\n");
    }
    expect_status(3, run("tfupgrade --ignore ignore-changes todo"));
}

Test(messages, a_message_that_comes_often_is_printed_once) {
    put("a/main.tf", WARNING_MODULE);
    MUST("cp -r a b && cp -r a c");
    expect_levels("", "warning warning warning\n");
    MUST("cp -r a d");
    expect_levels("", "warning\n");
    expect_part(run("tfupgrade --check").err,
                "in 3 more places:\n    b/main.tf:6\n    c/main.tf:6\n    d/main.tf:6\n");
    expect_levels("--verbose", "warning warning warning warning\n");
}

Test(messages, every_sarif_result_has_a_region) {
    put_one_of_each_level();
    expect_text(run("tfupgrade --check --format sarif . gone | jq -c '[.runs[0].results[]"
                    ".locations[0].physicalLocation.region.startLine > 0] | unique'")
                    .out,
                "[true]\n");
}

Test(messages, the_description_is_the_same_in_place_and_with_check) {
    put_one_of_each_level();
    Ran checked = expect_status(2, run("tfupgrade --check --format markdown"));
    expect_file("todo/main.tf", TODO_MODULE);
    expect_text(expect_status(2, run("tfupgrade --format markdown")).out, checked.out.data);
    expect_part(checked.out, "\n| `repeated-arguments` | ");
    expect_part(checked.out, "\n## TODOs\n\n- [ ] `todo/main.tf:5`: ");
    expect_part(checked.out, "- In `note`, `quirk` and `todo`, with Terraform 0.12.31:\n"
                             "  ```sh\n  terraform init\n");
    expect_part(checked.err, "wrong/main.tf:2:");
}

Test(messages, a_slip_gets_a_suggestion) {
    const char *slips[][2] = {
        {"--chekc", "'--chekc'; did you mean '--check'?\n"},
        {"--fromat=json", "; did you mean '--format'?\n"},
        {"-dryrun", "; did you mean '--dry-run'?\n"},
        {"--check=yes", "--check takes no value\n"},
        {"--frobnicate", "unknown option '--frobnicate'\n"},
        {"--format jsno", "; did you mean 'json'?\n"},
        {"--format xml", "not 'xml'\n"},
        {"--to lastest", "; did you mean 'latest'?\n"},
        {"--to 1.5.7", "; did you mean '1'?\n"},
        {"--to 0.11", "not '0.11'\n"},
        {"--from 0.13", "; did you mean '1'?\n"},
        {"--from v0.11.14", "; did you mean '0.11'?\n"},
        {"--ignore equality,equalty", "'equalty'; did you mean 'equality'?\n"},
        {"--explain sensitive_output", "; did you mean 'sensitive-outputs'?\n"},
        {"--explain zzz", "'zzz'; tfupgrade --explain lists them\n"},
    };
    for (size_t i = 0; i < COUNT_OF(slips); i++) {
        expect_part(expect_status(2, run("tfupgrade %s", slips[i][0])).err, slips[i][1]);
    }
}
