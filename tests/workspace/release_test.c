/* Which release a module is taken to be on. Golden folders show the messages; these show the
 * evidence, each by what becomes of a division that 0.11 rounded down. */
#include "tests/cli/sandbox.h"

SANDBOX_SUITE(release);

#define HALF "output \"half\" {\n  value = \"${7 / 2}\"\n}\n"
/* The same difference, in code that looks upgraded. */
#define HALF_IN_TEXT "output \"half\" {\n  value = \"${7 / 2}GB\"\n}\n"
#define REQUIRING(constraint) "terraform {\n  required_version = \"" constraint "\"\n}\n"
#define CALLING(source, more) "module \"m\" {\n  source = \"" source "\"\n" more "}\n"
#define ONLY_0_11 "locals {\n  tags {\n    a = \"b\"\n  }\n}\n"
#define HCL2 "locals {\n  sum = 1 + 1\n}\n"
#define STATE(version, attributes)                                                                 \
    "{\"version\": 4, \"terraform_version\": \"" version "\", \"outputs\": {\"o\": {\"value\": "   \
    "\"hunter2 \\\" [\"}}, \"resources\": [{\"type\": \"a\", \"name\": \"b\", \"instances\": "     \
    "[{\"" attributes "\": {}}]}]}"

typedef enum Verdict { OLD, LATER, REFUSED } Verdict;

typedef struct Case {
    Verdict verdict;
    const char *arguments;
    const char *files[8]; /* names and texts; the division is added as m/half.tf */
} Case;

static void check(size_t number, const Case *test) {
    const char *folder = str_format(&sandbox_arena, "case-%zu", number).data;
    put(str_format(&sandbox_arena, "%s/m/half.tf", folder).data, HALF);
    for (size_t i = 0; i < COUNT_OF(test->files) && test->files[i]; i += 2) {
        put(str_format(&sandbox_arena, "%s/%s", folder, test->files[i]).data, test->files[i + 1]);
    }
    Ran ran = run("tfupgrade %s %s", test->arguments, folder);
    Str text = MUST("cat %s/m/half.tf", folder).out;
    Verdict verdict = str_contains(text, "floor(") ? OLD : LATER;
    if (str_contains(text, "\"${")) {
        verdict = REFUSED;
        expect_part(expect_status(2, ran).err, "[release]");
    }
    cr_expect_eq(verdict, test->verdict, "%s gives %d:\n%s", folder, verdict, ran.err.data);
    cr_expect(!str_contains(ran.err, "hunter2"), "%s shows a value of the state", folder);
    MUST("cp -a %s first", folder);
    cr_expect_eq(run("tfupgrade %s %s", test->arguments, folder).status, ran.status, "%s", folder);
    expect_same_trees("first", folder);
    MUST("rm -r first");
}

#define CHECK_ALL(cases)                                                                           \
    for (size_t i = 0; i < COUNT_OF(cases); i++) {                                                 \
        check(i, &(cases)[i]);                                                                     \
    }

Test(release, code_comes_before_from) {
    static const Case CASES[] = {
        {OLD, "", {0}},
        {REFUSED, "--to 1", {0}},
        {OLD, "--to 1 --from 0.11", {0}},
        {LATER, "--from 0.12", {0}},
        {LATER, "--to 1 --from 1", {0}},
        {LATER, "--from 0.11", {"m/a.tf", HCL2}},
        {OLD, "--to 1 --from 1", {"m/a.tf", ONLY_0_11}},
        {OLD, "--to 1", {"m/a.tf", "resource null_resource a {\n  triggers {\n  }\n}\n"}},
        {OLD, "--to 1", {"m/a.tf", "variable \"n\" { default = 0x10 }\n"}},
        {OLD, "--to 1", {"m/a.tf", "variable \"n\" { type = \"string\" }\n"}},
        {LATER, "", {"m/a.tf", "resource \"terraform_data\" \"a\" {}\n"}},
        {LATER, "", {"m/a.tf.json", "{\"resource\": {\"terraform_data\": {\"a\": {}}}}"}},
        {LATER, "", {"m/a.tf", "locals { a = \"${timecmp(\"a\", \"b\")}\" }\n"}},
        {LATER, "", {"m/a.tofu", ""}},
        {REFUSED, "", {"m/a.tf", ONLY_0_11 "locals { a = \"${tostring(1)}\" }\n"}},
        {LATER, "", {"m/a.tf", CALLING("../c", "  depends_on = []\n"), "c/a.tf", "locals {}\n"}},
        {OLD, "", {"m/a.tf", CALLING("../c", "  count = 2\n"), "c/a.tf", "variable count {}\n"}},
        {REFUSED, "", {"m/a.tf", CALLING("a/b/c", "  count = 2\n")}},
        {LATER, "", {"m/a.tf", CALLING("a/b/c", "  count = 2\n  n = \"${count.index}\"\n")}},
    };
    CHECK_ALL(CASES)
}

Test(release, states_and_constraints_come_next) {
    static const Case CASES[] = {
        {OLD, "--to 1", {"m/terraform.tfstate", "{\"version\": 3, \"modules\": []}"}},
        {OLD, "--to 1", {"m/terraform.tfstate", STATE("1.5.7", "attributes_flat")}},
        {LATER, "", {"m/terraform.tfstate", STATE("1.5.7", "attributes")}},
        {LATER,
         "",
         {"m/terraform.tfstate.d/prod/terraform.tfstate", STATE("0.12.31", "attributes")}},
        {OLD, "--from 0.11", {"m/terraform.tfstate", STATE("1.5.7", "attributes")}},
        {OLD, "", {"m/terraform.tfstate", "]]{\"hunter2\\"}},
        {OLD, "", {"m/terraform.tfstate", "{\"version\": 3}", "m/.terraform.lock.hcl", ""}},
        {REFUSED, "", {"m/terraform.tfstate", "{\"version\": 3}", "m/a.tf", REQUIRING(">= 0.12")}},
        {REFUSED,
         "",
         {"m/terraform.tfstate", STATE("1.5.7", "attributes"), "m/a.tf", REQUIRING("< 0.12")}},
        {LATER, "", {"m/versions.tf", REQUIRING(">= 1.0")}},
        {OLD, "--from 0.11", {"m/versions.tf", REQUIRING(">= 1.0")}},
        {OLD, "--to 1", {"m/a.tf", REQUIRING(">= 0.12"), "m/b.tf", REQUIRING("~> 0.11.0")}},
        {REFUSED, "", {"m/a.tf", REQUIRING(">= 0.12"), "m/b.tf", REQUIRING(">= 0.11")}},
        {OLD, "", {"m/override.tf", REQUIRING("< 0.12"), "m/z.tf", REQUIRING(">= 0.12")}},
        {REFUSED, "--to 1", {"m/a.tf", REQUIRING(">= 0.11")}},
    };
    CHECK_ALL(CASES)
}

Test(release, a_hint_alone_settles_nothing) {
    static const Case CASES[] = {
        {REFUSED, "", {"m/.terraform.lock.hcl", ""}},
        {OLD, "", {"m/.terraform.lock.hcl", "", "m/a.tf", ONLY_0_11}},
        {REFUSED, "", {"m/a.tf", "terraform {\n  required_providers {}\n}\n"}},
        {REFUSED, "", {"m/a.tf", "locals { a = \"${data.terraform_remote_state.a.outputs.b}\" }"}},
        {REFUSED, "", {"m/terragrunt.hcl", ""}},
        {REFUSED, "", {".terraform-version", "1.5.7\n"}},
        {OLD, "--to 1", {".terraform-version", "0.11.14\n"}},
    };
    CHECK_ALL(CASES)
}

Test(release, callers_and_callees_count_unless_an_upgrade_is_staged) {
    static const Case CASES[] = {
        {LATER, "", {"a.tf", REQUIRING(">= 1.3") CALLING("./m", "")}},
        {LATER,
         "--to 1",
         {"a.tf", REQUIRING(">= 0.13") CALLING("./c", ""), "c/a.tf", CALLING("../m", "")}},
        {LATER, "", {"m/a.tf", CALLING("../c", ""), "c/a.tf", REQUIRING(">= 1.4")}},
        {OLD, "--to 1", {"a.tf", ONLY_0_11 CALLING("./m", "")}},
        {OLD, "", {"a.tf", REQUIRING(">= 0.12.20") CALLING("./m", "")}},
        {OLD, "", {"m/a.tf", CALLING("../c", ""), "c/a.tf", REQUIRING(">= 0.12.20") HCL2}},
        {OLD,
         "",
         {"m/a.tf", "variable \"n\" { type = \"list\" }\n" CALLING("../c", ""), "c/a.tf",
          REQUIRING(">= 1.0") HCL2}},
        {REFUSED, "", {"m/a.tf", CALLING("../c", ""), "c/a.tf", REQUIRING(">= 1.0") HCL2}},
        {REFUSED, "", {"a.tf", HCL2 CALLING("./m", "")}},
        {REFUSED, "", {"a.tf", CALLING("./m", ""), ".terraform.lock.hcl", ""}},
        {REFUSED,
         "",
         {"a/a.tf", ONLY_0_11 CALLING("../m", ""), "b/a.tf",
          REQUIRING(">= 1.3") CALLING("../m", "")}},
        {REFUSED,
         "",
         {"m/a.tf", CALLING("../c", ""), "c/a.tf", "locals {}\n", "a/a.tf",
          REQUIRING(">= 1.3") CALLING("../c", ""), "old/a.tf", ONLY_0_11}},
    };
    CHECK_ALL(CASES)
}

Test(release, the_repository_is_asked_last) {
    static const Case CASES[] = {
        {OLD, "--to 1", {"far/away/a.tf", ONLY_0_11}},
        {LATER, "--to 1", {"far/a.tf", REQUIRING(">= 0.14")}},
        {REFUSED, "--to 1", {"a/a.tf", ONLY_0_11, "b/a.tf", REQUIRING(">= 0.14")}},
        {REFUSED, "--to 1", {"a/a.tf", REQUIRING(">= 1.0")}},
        {REFUSED,
         "--to 1",
         {"a/a.tf", REQUIRING(">= 0.14"), "b/a.tf", "variable n { type = \"map\" }"}},
        {REFUSED, "--to 1", {"a/a.tf", ONLY_0_11, "m/.git/HEAD", ""}},
    };
    CHECK_ALL(CASES)
}

Test(release, the_repository_reaches_above_the_path) {
    put("infra/old/main.tf", ONLY_0_11);
    put("infra/app/main.tf", HALF);
    expect_status(2, run("tfupgrade --to 1 infra/app"));
    MUST("mkdir infra/.git && tfupgrade --to 1 infra/app && grep floor infra/app/main.tf");
}

Test(release, a_doubt_that_changes_nothing_is_no_error) {
    put("a/main.tf", OLD_MODULE);
    put("b/main.tf", OLD_MODULE);
    put("b/.terraform.lock.hcl", "");
    MUST("tfupgrade --to 1 a && tfupgrade b");
    expect_upgraded("a/main.tf");
    expect_upgraded("b/main.tf");
    put("c/main.tf", "locals {\n  price = \"$$5\"\n}\n");
    expect_part(expect_status(2, run("tfupgrade --to 1 c")).err, "the value of a string");
}

Test(release, substr_tells_0_12_from_later) {
    put("a/main.tf", "locals {\n  rest = substr(\"abc\", 1, 0)\n}\n");
    MUST("cp -a a b && cp -a a c && echo 'locals { b = startswith(\"a\", \"b\") }' >b/b.tf");
    expect_part(expect_status(2, run("tfupgrade --to 1 a")).err, "is on 0.12 or a later");
    MUST("tfupgrade --to 1 b && grep '1, 0' b/main.tf");
    MUST("tfupgrade --to 1 --from 0.12 c && grep '1, -1' c/main.tf");
}

Test(release, a_caller_stays_later_once_its_callee_is_raised) {
    put("main.tf", HCL2 "resource \"null_resource\" \"a\" {}\n" CALLING("./c", ""));
    put("c/main.tf", REQUIRING("~> 0.13.0"));
    MUST("tfupgrade --to 1 && tfupgrade --to 1 --check && tfupgrade --to 1 --from 0.11 --check");
}

static const char *const OLD_TEXTS[] = {
    HALF,
    HALF_IN_TEXT,
    "locals {\n  price = \"$$$$5\"\n}\n",
    HALF "resource \"null_resource\" \"a\" {}\n",
    HALF "provider \"null\" {\n  alias = \"a\"\n}\n" ONLY_0_11,
};

Test(release, nothing_is_upgraded_twice_and_an_undone_upgrade_is_made_again) {
    static const char *const TARGETS[] = {"0.12", "1"};
    for (size_t i = 0; i < COUNT_OF(OLD_TEXTS) * COUNT_OF(TARGETS); i++) {
        const char *text = OLD_TEXTS[i / COUNT_OF(TARGETS)];
        const char *target = TARGETS[i % COUNT_OF(TARGETS)];
        put("m/main.tf", text);
        MUST("tfupgrade --from 0.11 --to %s m && cp -a m once", target);
        MUST("tfupgrade --from 0.11 m && tfupgrade --from 0.11 --to %s m", target);
        expect_same_trees("m", "once");
        put("m/main.tf", text);
        MUST("tfupgrade --from 0.11 --to %s m", target);
        expect_same_trees("m", "once");
        put("m/main.tf", text);
        MUST("tfupgrade m && cmp m/main.tf once/main.tf || grep -q '\">= 1' once/main.tf");
        MUST("rm -r m once");
    }
}

Test(release, an_undone_upgrade_of_json_is_made_again) {
    const char *text = "{\"output\": {\"price\": {\"value\": \"$$$$ ${7 / 2}\"}}}\n";
    put("m/main.tf.json", text);
    MUST("tfupgrade m && cp -a m once && grep floor m/main.tf.json && tfupgrade --from 0.11 m");
    expect_same_trees("m", "once");
    put("m/main.tf.json", text);
    MUST("tfupgrade m");
    expect_same_trees("m", "once");
}

Test(release, a_versions_file_beside_code_that_looks_upgraded_is_believed) {
    put("main.tf", HALF_IN_TEXT);
    put("versions.tf", REQUIRING(">= 0.12.20"));
    MUST("tfupgrade --from 0.11 --check && tfupgrade --force --check");
}

Test(release, an_undone_upgrade_of_terragrunt_is_made_again) {
    const char *block = "terragrunt = {\n  terraform {\n    source = \"git::x\"\n  }\n}\n\na = 1\n";
    put("m/terraform.tfvars", block);
    MUST("tfupgrade m && cp -a m once");
    put("m/terraform.tfvars", block);
    MUST("tfupgrade m");
    expect_same_trees("m", "once");
    put("m/terraform.tfvars", block);
    expect_part(expect_status(3, run("echo '# mine' >>m/terragrunt.hcl; tfupgrade m")).err,
                "exists already");
}
