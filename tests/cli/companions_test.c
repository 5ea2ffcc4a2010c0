/* What comes with the program: its manual, completions, hooks and the example script. */
#include "stages/catalog.h"
#include "tests/cli/sandbox.h"

SANDBOX_SUITE(companions);

Test(companions, the_page_of_rules_is_current) {
    Ran ran = run("tfupgrade --explain --format markdown | diff -u \"$SOURCE/docs/rules.md\" -");
    cr_assert(ran.status == 0, "run `make docs-rules`:\n%.2000s%s", ran.out.data, ran.err.data);
}

static void expect_current(const char *page) {
    Ran ran = run("\"$SOURCE/tests/docs/walk-through\" \"$SOURCE/%s\" | diff -u \"$SOURCE/%s\" -",
                  page, page);
    cr_expect(ran.status == 0, "run `make docs`:\n%.2000s%s", ran.out.data, ran.err.data);
}

Test(companions, the_walk_throughs_show_what_the_program_does) {
    expect_current("README.md");
    expect_current("docs/migration.md");
    expect_current("docs/latest.md");
}

Test(companions, a_walk_through_gets_fresh_output_and_fails_with_its_command) {
    put("page.md", "```console\n$ echo new\nold\n$ terraform plan\nkept\n```\n"
                   "<!-- $ echo filled -->\n```hcl\nold\n```\n```sh\n$ false\n```\n");
    expect_text(MUST("\"$SOURCE/tests/docs/walk-through\" page.md").out,
                "```console\n$ echo new\nnew\n$ terraform plan\nkept\n```\n"
                "<!-- $ echo filled -->\n```hcl\nfilled\n```\n```sh\n$ false\n```\n");
    put("page.md", "```console\n$ false\n```\n");
    expect_status(1, run("\"$SOURCE/tests/docs/walk-through\" page.md"));
}

Test(companions, every_rule_is_listed_and_explained) {
    Str list = MUST("tfupgrade --explain").out;
    for (size_t i = 0; i < rule_count(); i++) {
        const RuleDoc *rule = rule_doc(i);
        expect_part(str_cut(&list, '\n'), rule->summary);
        Str text = MUST("tfupgrade --explain %s", rule->name).out;
        Str after = str_of(rule->after);
        expect_part(text, str_format(&sandbox_arena, "After:\n    %.*s\n",
                                     (int)str_cut(&after, '\n').size, rule->after)
                              .data);
    }
    expect_text(list, "");
    expect_part(MUST("tfupgrade --explain=syntax").out, "does not parse");
}

Test(companions, every_name_in_a_message_can_be_explained) {
    run("tfupgrade --check --format sarif \"$SOURCE/golden\" \"$SOURCE/examples\" >report");
    expect_part(
        MUST("jq -r '.runs[0].tool.driver.rules[].id' report | xargs tfupgrade --explain").out,
        "needs-upgrade: ");
}

Test(companions, every_option_is_in_the_manual_and_the_completions) {
    const char *files[] = {"docs/tfupgrade.1", "scripts/completion/tfupgrade",
                           "scripts/completion/_tfupgrade"};
    MUST("tfupgrade --help | grep -oE -- '--[a-z-]+' | sort -u >options");
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        Ran missing = MUST("tr -d '\\\\' <\"$SOURCE/%s\" | grep -oE -- '--[a-z-]+' | sort -u | "
                           "comm -23 options -",
                           files[i]);
        expect_text(missing.out, "");
    }
}

static void expect_completion(const char *previous, const char *word, const char *expected) {
    Ran ran = MUST(". \"$SOURCE/scripts/completion/tfupgrade\"; _tfupgrade tfupgrade '%s' '%s'; "
                   "printf '%%s,' \"${COMPREPLY[@]}\"",
                   word, previous);
    expect_part(ran.out, expected);
}

Test(companions, bash_completes_options_values_rules_and_files) {
    put("a b.tf", "");
    expect_completion("tfupgrade", "--d", "--diff,--dry-run,");
    expect_completion("--format", "s", "sarif,");
    expect_completion("--explain", "", rule_doc(0)->name);
    expect_completion("--check", "a", "a b.tf,");
}

Test(companions, the_hooks_fail_then_mend_then_pass) {
    const char *hook = "eval \"$(sed -n '/id: %s$/,/entry/s/ *entry: //p' "
                       "\"$SOURCE/.pre-commit-hooks.yaml\")\"";
    put("main.tf", OLD_MODULE);
    expect_status(1, run(hook, "tfupgrade-check"));
    MUST(hook, "tfupgrade");
    expect_upgraded("main.tf");
    MUST(hook, "tfupgrade-check");
}

#define SCRIPT "\"$SOURCE/examples/upgrade-repositories\" "
/* Without the checksums in the clones' names. */
#define TABLE " | tr -s ' ' | sed -E 's/-[0-9]+$//'"

static void make_repositories(void) {
    put("one/infra/main.tf", OLD_MODULE);
    put("one/infra/.gitignore", "versions.tf\n");
    put("two/infra/main.tf", TODO_MODULE);
    put("a b/good/main.tf", OLD_MODULE);
    put("a b/bad/main.tf", BROKEN_MODULE);
    MUST("for r in */infra 'a b'; do (cd \"$r\" && git init -q && git add . && "
         "git commit -qm first) || exit; done");
}

Test(companions, the_script_commits_each_repository_on_a_branch) {
    make_repositories();
    put("list", "# ours\r\none/infra\r\n\r\ntwo/infra\r\none/infra\r\na b\r\ngone");
    expect_text(expect_status(2, run(SCRIPT "-j 2 -b next -d 'the clones' list" TABLE)).out,
                "RESULT UPGRADED CURRENT REFUSED FILES TODOS WARNINGS PINS CLONE\n"
                "ok 1 0 0 2 0 0 0 infra\ntodo 1 0 0 1 1 0 0 infra\nrefused 1 0 1 2 0 0 0 a_b\n"
                "clone-failed - - - - - - - gone\n");
    Ran clones = MUST("for c in 'the clones'/*/; do git -C \"$c\" status --short --ignored; "
                      "git -C \"$c\" rev-list --count main..next; done");
    expect_text(clones.out, "1\n1\n1\n");
    expect_file("one/infra/main.tf", OLD_MODULE);
}

Test(companions, the_script_can_run_again_and_passes_options_on) {
    make_repositories();
    put("list", "two/infra\na b\n");
    expect_status(3, run(SCRIPT "list --exclude bad"));
    expect_part(expect_status(3, run(SCRIPT "list --exclude bad" TABLE)).out,
                "todo 0 1 0 0 1 0 0 infra\nok 0 1 0 0 0 0 0 a_b\n");
    expect_text(MUST("git -C upgraded/a_b-*/ rev-list --count HEAD").out, "2\n");
    expect_part(expect_status(2, run(SCRIPT "list --bogus")).out, "tool-failed");
}

static void make_repository_with_warning_and_pin(void) {
    put("infra/main.tf", WARNING_MODULE "module \"vpc\" {\n  source  = \"a/vpc/aws\"\n"
                                        "  version = \"1.0.0\"\n}\n");
    MUST("cd infra && git init -q && git add . && git commit -qm first");
    put("list", "infra\n");
}

Test(companions, the_script_counts_warnings_and_pins_and_commits_with_the_description) {
    make_repository_with_warning_and_pin();
    Ran ran =
        MUST("GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0=commit.cleanup GIT_CONFIG_VALUE_0=strip " SCRIPT
             "list" TABLE);
    expect_part(ran.out, "ok 1 0 0 2 0 1 1 infra\n");
    Str message = MUST("git -C upgraded/infra-*/ log -1 --format=%%B").out;
    expect_part(message, "with tfupgrade\n\nAn upgrade to Terraform 0.12");
    expect_part(message, "\n## What changed\n");
    expect_part(message, MUST("cat upgraded/*.md").out.data);
}

Test(companions, the_script_keeps_the_description_until_it_is_committed) {
    make_repository_with_warning_and_pin();
    expect_part(expect_status(2, run("GIT_AUTHOR_DATE=never-was " SCRIPT "list")).out,
                "commit-failed");
    MUST(SCRIPT "list");
    expect_part(MUST("git -C upgraded/infra-*/ log -1 --format=%%B").out, "1 module upgraded");
}
