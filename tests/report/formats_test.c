/* Each format, on one made-up report whose texts are as awkward as users' can be. */
#include "base/shell.h"
#include "report/formats.h"
#include "report/markup.h"
#include "tests/cli/sandbox.h"

SANDBOX_SUITE(formats);

static Report sample(Mode mode) {
    Arena *arena = &sandbox_arena;
    Diagnostic todo = {LEVEL_TODO,
                       "some-rule",
                       STR("a, b:\n\xff/main.tf"),
                       12,
                       9,
                       STR("\t\"日本\" = \033[31mx\r"),
                       12,
                       STR("100% of ${x}\n::error::no"),
                       STR("Mend it.\xe2\x80\x8b"),
                       {0},
                       false};
    VECTOR_PUSH(arena, todo.commands, STR("terraform state mv 'a.1' a._1"));
    ModuleReport upgraded = {.path = STR("a"), .outcome.status = STATUS_UPGRADED};
    ModuleOutcome *outcome = &upgraded.outcome;
    module_report_add(arena, &upgraded, &todo);
    VECTOR_PUSH(arena, upgraded.files,
                (FileReport){CHANGE_RENAME, STR("a/x.tf.json"), STR("a/x.tf"), {0}});
    VECTOR_PUSH(arena, outcome->rule_counts, (RuleCount){"some-rule", 2});
    for (uint32_t line = 1; line <= 2; line++) {
        VECTOR_PUSH(arena, outcome->pins,
                    (Pin){PIN_MODULE, STR("x/vpc/aws"), STR("1.0"), {0}, STR("a/m.tf"), line});
    }
    VECTOR_PUSH(arena, outcome->pins,
                (Pin){PIN_PROVIDER, STR("aws"), STR("~> 1.0"), STR("2.7.0"), STR("a/p.tf"), 3});
    VECTOR_PUSH(arena, outcome->provider_moves, (ProviderMove){STR("dd"), STR("dd/dd")});
    outcome->rollout = (Rollout){RUNNER_TERRAFORM, .has_changed = true, .was_0_11 = true,
                                 .provider_moves = outcome->provider_moves};
    ModuleReport refused = {.path = STR("b"), .outcome.status = STATUS_REFUSED};
    module_report_add(arena, &refused,
                      &(Diagnostic){LEVEL_ERROR, "io", STR("/b"), .message = STR("cannot")});
    Report report = {.mode = mode};
    VECTOR_PUSH(arena, report.modules, upgraded);
    VECTOR_PUSH(arena, report.modules, refused);
    return report;
}

/* Also leaves the text in the file `printed`. */
static Str print(void (*printer)(FILE *, const Report *), Report report) {
    FILE *stream = fopen("printed", "w");
    printer(stream, &report);
    fclose(stream);
    return MUST("cat printed").out;
}

static void print_messages(FILE *stream, const Report *report) {
    text_print_messages(stream, false, report);
}

static void print_summary(FILE *stream, const Report *report) {
    text_print_summary(stream, false, report);
}

Test(formats, messages_point_at_the_place_and_hold_no_control_character) {
    expect_text(print(print_messages, sample(MODE_WRITE)),
                "a, b:\\x0a\\xff/main.tf:12:9: todo: 100% of ${x}\\x0a::error::no [some-rule]\n"
                "   12 |     \"日本\" = \\x1b[31mx\n"
                "      |              ^\n"
                "  Mend it.\\u200b\n"
                "    terraform state mv 'a.1' a._1\n"
                "/b: error: cannot [io]\n");
}

Test(formats, the_summary_lists_what_is_left_to_do) {
    Str text = print(print_summary, sample(MODE_WRITE));
    expect_part(text, "\n1 module upgraded (1 file), 0 already done, 1 refused.\n"
                      "\nRefused, and left as they were:\n  b\n"
                      "\nTODOs by rule (tfupgrade --explain RULE tells more):\n     1  some-rule\n"
                      "\nRemote modules pinned to a version that may predate 0.12:\n"
                      "  x/vpc/aws \"1.0\", at a/m.tf:1 and 1 more\n"
                      "\nProvider constraints too old for 0.12:\n"
                      "  aws \"~> 1.0\" needs 2.7.0 or later, at a/p.tf:3\n\nNext:\n");
    expect_part(text, "      terraform init\n      terraform plan -refresh=false\n");
}

Test(formats, the_summary_gives_the_steps_to_1) {
    Report report = sample(MODE_WRITE);
    report.to_1 = true;
    Str text = print(print_summary, report);
    expect_part(text, "  - In a, with today's Terraform or OpenTofu (as tofu):\n"
                      "      terraform init -reconfigure ");
    expect_part(text, "\n      terraform state replace-provider -- -/dd dd/dd\n");
}

Test(formats, the_summary_of_a_dry_run_says_that_nothing_was_written) {
    Str text = print(print_summary, sample(MODE_DIFF));
    expect_part(text, "1 module to upgrade");
    expect_part(text, "Nothing was written");
    cr_assert(!str_contains(text, "terraform init"));
}

Test(formats, json_is_version_1) {
    expect_text(
        str_replace(&sandbox_arena, print(json_print_report, sample(MODE_CHECK)), STR("\""),
                    STR("`")),
        "{`format_version`:1,`tool_version`:`" PACKAGE_VERSION "`,`mode`:`check`,`target`:`0.12`,"
        "`exit_status`:2,\n"
        "`summary`:{`upgraded`:1,`current`:0,`refused`:1,`outside`:0,`files`:1,`errors`:1,"
        "`todos`:1,`warnings`:0,`notes`:0},\n`messages`:[],\n`modules`:[\n"
        "{`path`:`a`,`status`:`upgraded`,"
        "`files`:[{`path`:`a/x.tf.json`,`change`:`rename`,`from`:`a/x.tf`}],"
        "`rules`:{`some-rule`:2},"
        "`messages`:[{`level`:`todo`,`rule`:`some-rule`,`path`:`a, b:\\n\\uFFFD/main.tf`,"
        "`line`:12,`column`:9,`message`:`100% of ${x}\\n::error::no`,`remedy`:`Mend it.\\u200B`,"
        "`commands`:[`terraform state mv 'a.1' a._1`]}],"
        "`pins`:[{`kind`:`module`,`name`:`x/vpc/aws`,`version`:`1.0`,`path`:`a/m.tf`,`line`:1},"
        "{`kind`:`module`,`name`:`x/vpc/aws`,`version`:`1.0`,`path`:`a/m.tf`,`line`:2},"
        "{`kind`:`provider`,`name`:`aws`,`version`:`~> 1.0`,`path`:`a/p.tf`,`line`:3,"
        "`needed`:`2.7.0`}],"
        "`commands`:[`terraform state mv 'a.1' a._1`,"
        "`terraform state replace-provider -- -/dd dd/dd`]},\n"
        "{`path`:`b`,`status`:`refused`,`files`:[],`rules`:{},"
        "`messages`:[{`level`:`error`,`rule`:`io`,`path`:`/b`,`message`:`cannot`}],"
        "`pins`:[],`commands`:[]}\n]}\n");
}

Test(formats, every_json_field_is_in_the_manual) {
    print(json_print_report, sample(MODE_CHECK));
    MUST("jq -r 'del(.modules[].rules[]) | .. | objects | keys[]' printed | while read -r key; do "
         "grep -qF \"\\`$key\\`\" \"$SOURCE/docs/bulk.md\" || { echo $key; exit 1; }; done");
}

Test(formats, github_annotations_take_one_line_each) {
    expect_text(print(github_print_report, sample(MODE_CHECK)),
                "::error file=/b,title=tfupgrade error [io]::cannot\n"
                "::warning file=a%2C b%3A\\x0a\\xff/main.tf,line=12,col=9,"
                "title=tfupgrade todo [some-rule]::100%25 of ${x}\\x0a::error::no"
                "%0AMend it.\\u200b%0Aterraform state mv 'a.1' a._1\n"
                "::error file=a/x.tf,title=tfupgrade error [needs-upgrade]::"
                "tfupgrade would rename this file\n");
}

Test(formats, sarif_has_rules_levels_and_uris) {
    print(sarif_print_report, sample(MODE_WRITE));
    expect_text(MUST("jq -r '.version, (.runs[0] | .tool.driver.rules[].id, (.results[] | .level, "
                     "(.message.text | split(\"\\n\")[0]), (.locations[0].physicalLocation | "
                     ".artifactLocation.uri, .region.startLine)))' printed")
                    .out,
                "2.1.0\nio\nsome-rule\nerror\ncannot\nfile:///b\n1\n"
                "warning\n100% of ${{x}}\\x0a::error::no\na%2C%20b%3A%0A%FF/main.tf\n12\n");
}

Test(formats, markdown_keeps_awkward_text_in_code) {
    Str text = print(markdown_print_report, sample(MODE_CHECK));
    expect_part(text, "\n## TODOs\n\n- [ ] `a, b:\\x0a\\xff/main.tf:12`: `100%` of "
                      "`${x}\\x0a::error::no` (`some-rule`). Mend `it.\\u200b`\n"
                      "  ```sh\n  terraform state mv 'a.1' a._1\n  ```\n");
    expect_part(text, "\n- `x/vpc/aws \"1.0\"`, at `a/m.tf:1` and 1 more\n");
}

Test(formats, markdown_makes_no_markup_of_any_word) {
    const char *pairs[][2] = {
        {"it doesn't (in 0.12) work.", "it doesn't (in 0.12) work."},
        {"ask @team, or see #12", "ask `@team`, or see `#12`"},
        {"the name \"a *b* \\\" <c>\" is old", "the name `\"a *b* \\\" <c>\"` is old"},
        {"see www.a.example, or [a](b)", "see `www.a.example`, or `[a](b)`"},
        {"a `b`` \"c", "a ``` `b`` ``` `\"c`"},
        {"use f(\")\", g(x)), or :smile:", "use `f(\")\", g(x))`, or `:smile`:"},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        expect_text(markup_prose(&sandbox_arena, str_of(pairs[i][0])), pairs[i][1]);
    }
    expect_text(markup_fence(&sandbox_arena, STR("echo '````'")), "`````");
}

Test(formats, quoted_words_come_back_from_the_shell) {
    const char *words[] = {"plain/word", "", "it's", "a b", "$(false)", "x[\"0\"]", "~", "é"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        Str quoted = shell_quote(&sandbox_arena, str_of(words[i]));
        expect_text(MUST("printf %%s %.*s", STR_ARG(quoted)).out, words[i]);
    }
}
