/* The program as people and scripts run it. */
#include "tests/cli/sandbox.h"

SANDBOX_SUITE(cli);

Test(cli, upgrades_in_place_and_then_has_nothing_to_do) {
    put("a b/main.tf", OLD_MODULE);
    Ran first = MUST("tfupgrade");
    expect_text(first.out, "");
    expect_part(first.err, "1 module upgraded (2 files), 0 already done, 0 refused.\n");
    expect_upgraded("a b/main.tf");
    expect_text(MUST("tfupgrade 'a b'").err, "0 modules upgraded, 1 already done, 0 refused.\n");
}

Test(cli, the_exit_status_is_the_first_that_applies) {
    put("tree/old/main.tf", OLD_MODULE);
    put("tree/todo/main.tf", TODO_MODULE);
    put("tree/broken/main.tf", BROKEN_MODULE);
    MUST("cp -a tree before && cd tree && tfupgrade --diff old");
    expect_text(expect_status(1, run("cd tree && tfupgrade --check old | sort")).out,
                "old/main.tf\nold/versions.tf\n");
    expect_part(expect_status(1, run("tfupgrade --check --diff tree/old")).out, "+++ b/tree/old/");
    expect_status(1, run("tfupgrade --check tree/todo"));
    expect_status(3, run("tfupgrade --dry-run tree/todo"));
    expect_status(2, run("tfupgrade --check tree"));
    expect_same_trees("before", "tree");
    expect_status(3, run("tfupgrade tree/todo"));
    expect_part(expect_status(2, run("tfupgrade tree")).err, "tree/broken/main.tf:2:11: error: ");
    expect_file("tree/broken/main.tf", BROKEN_MODULE);
    expect_upgraded("tree/old/main.tf");
}

Test(cli, bad_usage_changes_nothing) {
    const char *cases[][2] = {
        {"--bogus", "unknown option '--bogus'"},
        {". -x", "unknown option '-x'"},
        {"--format", "--format needs a value"},
        {"--format xml", "--format takes text, json, github, sarif or markdown, not 'xml'"},
        {"--explain syntax --format markdown", "--explain"},
        {"--to 0.13", "--to takes 0.12, 1 or latest, not '0.13'"},
        {"--jobs 0", "--jobs takes a number from 1 up, not '0'"},
        {"-j2x", "--jobs takes a number from 1 up, not '2x'"},
        {"--color=maybe", "--color takes auto, always or never, not 'maybe'"},
        {"--force=false", "--force takes no value"},
        {"- .", "- cannot be given with other PATHs"},
        {"- --format json", "--format needs --check or --diff"},
        {"--stdin-name a.tf", "--stdin-name needs -"},
        {"--schema gone.json", "--schema gone.json: No such file or directory"},
        {"--schema main.tf", "--schema main.tf: "},
        {"--explain nothing", "no rule is named 'nothing'"},
        {"''", "cannot open this path"},
    };
    put("main.tf", OLD_MODULE);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Ran ran = expect_status(2, run("tfupgrade %s", cases[i][0]));
        expect_part(ran.err, cases[i][1]);
        expect_text(ran.out, "");
    }
    expect_file("main.tf", OLD_MODULE);
}

Test(cli, a_bad_path_does_not_stop_the_others) {
    put("-dash/main.tf", OLD_MODULE);
    put("README.md", "");
    Ran ran = expect_status(2, run("tfupgrade gone README.md -- -dash"));
    expect_part(ran.err, "gone: error: cannot open this path: No such file or directory [io]\n"
                         "README.md: error: Terraform does not read a file of this name [io]\n");
    expect_upgraded("-dash/main.tf");
}

Test(cli, a_folder_without_terraform_is_no_error) {
    expect_text(MUST("tfupgrade").err, "No Terraform files were found.\n");
}

Test(cli, the_force_of_stock_does_not_take_upgraded_code_for_0_11) {
    put("plain/main.tf", "terraform {\n  required_version = \">= 0.12\"\n}\n\n"
                         "output \"half\" {\n  value = \"${7 / 2}\"\n}\n");
    MUST("cp -a plain stock && cp -a plain forced && tfupgrade plain && tfupgrade --force forced "
         "&& tfupgrade -yes -force -no-color stock && tfupgrade -yes=true -force=true stock");
    expect_same_trees("plain", "stock");
    expect_status(1, run("cmp plain/main.tf forced/main.tf"));
}

Test(cli, quiet_keeps_only_what_needs_action) {
    put("old/main.tf", OLD_MODULE);
    put("todo/main.tf", TODO_MODULE);
    expect_text(MUST("ln -s gone old/a.tfvars && tfupgrade -q old").err, "");
    Ran ran = expect_status(3, run("tfupgrade --quiet todo"));
    expect_part(ran.err, ": todo: ");
    cr_assert(!str_contains(ran.err, "Next:"));
}

Test(cli, colour_is_for_terminals) {
    put("main.tf", OLD_MODULE);
    const char *colours = "%s | grep -c $'\\033\\\\[32m+'";
    MUST(colours, "script -qec 'tfupgrade --diff' /dev/null");
    MUST(colours, "NO_COLOR=1 tfupgrade --diff --color always");
    expect_text(run(colours, "NO_COLOR=1 script -qec 'tfupgrade --diff' /dev/null").out, "0\n");
    expect_text(run(colours, "script -qec 'tfupgrade --diff -no-color' /dev/null").out, "0\n");
    expect_text(run(colours, "tfupgrade --diff").out, "0\n");
}

Test(cli, a_long_run_shows_progress_on_a_terminal) {
    put("main.tf", OLD_MODULE);
    Ran ran = MUST("FAULT=shell FAULT_AT=1 FAULT_COMMAND='until grep -q Upgrading log; "
                   "do sleep 0.1; done' script -qefc 'tfupgrade-with-faults --color never' log");
    expect_part(ran.out, "\r\033[KUpgrading: 0 of 1 modules");
    expect_part(ran.out, "\r\033[K1 module upgraded");
}

Test(cli, output_that_cannot_be_written_is_an_error) {
    put("main.tf", OLD_MODULE);
    expect_part(expect_status(2, run("tfupgrade --diff >/dev/full")).err, "cannot write");
}

Test(cli, standard_input_is_upgraded_to_standard_output) {
    put("input", OLD_MODULE);
    Ran ran = MUST("tfupgrade - <input");
    expect_part(ran.out, UPGRADED_LINE);
    expect_text(ran.err, "");
    expect_text(MUST("tfupgrade - <input | tfupgrade -").out, ran.out.data);
    expect_text(expect_status(1, run("tfupgrade --check - <input")).out, "<stdin>\n");
    expect_part(MUST("tfupgrade --diff --stdin-name m/a.tf - <input").out, "+++ b/m/a.tf\n");
    expect_text(MUST("tfupgrade - && ls -A").out, "input\n");
}

Test(cli, standard_input_is_upgraded_once_on_the_way_to_1) {
    put("input", "provider \"aws\" {\n  version = \"~> 2\"\n  region  = \"$$$$\"\n}\n");
    Ran ran = MUST("tfupgrade --from 0.11 --to 1 - <input");
    expect_part(ran.out, "\"$$\"");
    expect_part(ran.err, "[provider-versions]");
}

Test(cli, standard_input_that_is_refused_comes_out_whole) {
    put("input", BROKEN_MODULE);
    Ran ran = expect_status(2, run("tfupgrade - <input"));
    expect_text(ran.out, BROKEN_MODULE);
    expect_part(ran.err, "<stdin>:2:11: error: ");
    ran = expect_status(2, run("head -c 70000000 /dev/zero | tfupgrade - | wc -c"));
    expect_text(ran.out, "70000000\n");
    expect_part(ran.err, "[limit]");
}

static void make_varied_tree(void) {
    put("old/infra/a b/main.tf", OLD_MODULE CALL("../crlf"));
    put("old/infra/crlf/main.tf",
        "variable \"a\" {}\r\noutput \"a\" {\r\n  value = \"${var.a}\"\r\n}");
    put("old/infra/json/é.tf", "{\"output\": {\"b\": {\"value\": \"b\"}}}");
    put("old/infra/common.import", OLD_MODULE);
    MUST("mkdir old/infra/link && ln -s ../common.import old/infra/link/main.tf");
}

Test(cli, the_diff_gives_the_tree_of_an_upgrade_in_place) {
    const char *commands[] = {
        "tfupgrade --diff | git apply",
        "tfupgrade --diff ./infra/ | patch -p1",
        "git init -q && tfupgrade --diff \"$PWD/infra\" | git apply",
        "git init -q && cd infra && tfupgrade --diff ../infra | git apply",
        "ln -s infra alias && tfupgrade --diff alias | git apply && rm alias",
        "tfupgrade --diff --format json | jq -j '.modules[].files[].diff' | git apply",
    };
    make_varied_tree();
    MUST("cp -a old new && tfupgrade new");
    expect_upgraded("new/infra/crlf/main.tf");
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        MUST("rm -rf tree && cp -a old tree && cd tree && %s", commands[i]);
        expect_same_trees("new", "tree");
    }
}

Test(cli, output_is_the_same_for_any_number_of_jobs) {
    const char *modes[] = {"--check", "--diff", "-n --format json", "-n --format sarif", ""};
    make_varied_tree();
    put("old/todo/main.tf", TODO_MODULE);
    put("old/broken/main.tf", BROKEN_MODULE);
    MUST("mkdir 1 && for i in {1..40}; do cp -a old 1/$i && "
         "seq -f '# %%g' $((i %% 7 * 300)) >>1/$i/todo/main.tf; done; cp -a 1 8");
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        Ran one = expect_status(2, run("cd 1 && tfupgrade -j1 %s 2>&1", modes[i]));
        expect_text(run("cd 8 && tfupgrade -j8 %s 2>&1", modes[i]).out, one.out.data);
    }
    expect_same_trees("1", "8");
}
