/* What --vendor writes, and that it writes all of it or nothing. */
#include "tests/workspace/remote_support.h"

#include <signal.h>

SANDBOX_SUITE(vendor);

#define COPY "app/vendored-modules/net-v1/"

static void make_app(void) {
    put("app/main.tf", CALL(NET "?ref=v1"));
    download("app", NET "?ref=v1", OLD_MODULE);
}

static void expect_copied(const char *names) {
    expect_text(
        MUST("cd " COPY " && find . ! -type d -printf '%%P\\n' | LC_ALL=C sort | xargs").out,
        names);
}

Test(vendor, other_files_keep_their_bytes_and_modes) {
    make_app();
    put("secret", "hunter2");
    put_bytes(STORE "m/files/a b.zip", STR("PK\0\xff\r\n"));
    MUST("cd " STORE "m && touch LICENSE .gitignore terraform.tfstate x.tfvars files/.keep && "
         "install -m 755 /dev/null files/run.sh && ln -s files/run.sh linked.sh && "
         "ln -s files more && ln -s . files/loop && ln -s ../../../../secret out && "
         "mkdir examples && cp main.tf LICENSE examples");
    expect_part(MUST("tfupgrade --vendor app").err, "this link leads to no file of its package");
    MUST("cmp {" COPY "," STORE "m/}'files/a b.zip' && cd " COPY " && test -x files/run.sh && "
         "test -x more/run.sh && test ! -L linked.sh && test -x linked.sh && test ! -x LICENSE && "
         "test -f files/.keep && ! ls -A | grep -E 'out|examples|gitignore|tfstate|tfvars'");
}

Test(vendor, a_subfolder_gets_the_licence_and_what_its_code_may_open) {
    put("net/a/main.tf", OLD_MODULE);
    put("net/b/main.tf",
        OLD_MODULE "locals {\n  b = \"${file(\"${path.module}/../data/x\")}\"\n}\n");
    put("net/data/x", "x");
    put("net/LICENSE.md", "x");
    put("app/main.tf", CALL(NET "//a?ref=v1"));
    MUST("tfupgrade --vendor --module " NET "=net app");
    expect_copied("LICENSE.md VENDORED.txt a/main.tf a/versions.tf\n");

    /* A later run adds to the copy, and calls what is there already. */
    put("app/next/main.tf", CALL(NET "//b?ref=v1") CALL_NAMED("again", NET "//a?ref=v1"));
    MUST("tfupgrade --vendor --module " NET "=net app && "
         "grep -q '\"../vendored-modules/net-v1/a\"' app/next/main.tf");
    expect_copied(
        "LICENSE.md VENDORED.txt a/main.tf a/versions.tf b/main.tf b/versions.tf data/x\n");
}

Test(vendor, a_folder_of_the_user_is_not_taken_for_a_copy) {
    make_app();
    put(COPY "notes", "mine");
    MUST("tfupgrade --vendor app && grep -q net-v1_2 app/main.tf");
    expect_copied("notes\n");
}

Test(vendor, a_second_step_removes_the_todo_and_gives_the_same_tree) {
    make_app();
    put("app/main.tf", OLD_MODULE "\n# Ours.\n" CALL(NET "?ref=v1"));
    for (int has_crlf = 0; has_crlf < 2; has_crlf++) {
        MUST("rm -rf one two && cp -a app one && cp -a app two && tfupgrade --vendor one");
        expect_part(expect_status(3, run("tfupgrade two")).err, "module \"m\" is 0.11 code");
        expect_status(3, run("tfupgrade --check two"));
        MUST("tfupgrade --vendor two && sed -i 's/$/\\r/' app/main.tf");
        expect_same_trees("one", "two");
    }
}

Test(vendor, a_second_step_to_1_does_not_guess_the_release) {
    make_app();
    put(STORE "m/half.tf", "output \"half\" {\n  value = \"${var.a / 2}\"\n}\n");
    expect_status(3, run("tfupgrade --to 1 --from 0.11 app"));
    expect_part(expect_status(2, run("tfupgrade --to 1 --vendor app")).err, "--from 0.11");
    MUST("tfupgrade --to 1 --vendor --from 0.11 app && grep -q floor " COPY "half.tf");
}

Test(vendor, a_module_that_calls_0_11_code_is_copied_too) {
    put("app/main.tf", CALL(NET "?ref=v1"));
    put("net/main.tf", "variable \"a\" {\n  type = string\n}\n" CALL("acme/inner/aws"));
    put("inner/main.tf", OLD_MODULE "locals {\n  b = \"${var.a}\"\n\n  c {}\n}\n");
    MUST("tfupgrade --from 0.11 --vendor --module " NET "=net --module acme/inner/aws=inner app && "
         "grep -q '\"../inner\"' " COPY "main.tf");
}

Test(vendor, override_files_and_json_are_pointed_at_the_copy) {
    make_app();
    put("app/main.tf", CALL(NET "?ref=v0"));
    put("app/override.tf", CALL_NAMED("m", NET "?ref=v1"));
    put("app/more.tf.json", "{\"module\": [{\"j\": {\"source\": \"" NET "?ref=v1\", \"a\": 1}}]}");
    MUST("tfupgrade --vendor app && tfupgrade --vendor --check app");
    expect_text(MUST("cd app && grep -l vendored-modules *.tf*").out,
                "more.tf.json\noverride.tf\n");
}

Test(vendor, the_copy_lies_within_what_terragrunt_takes_into_its_cache) {
    put("app/code/main.tf", CALL(NET "?ref=v1"));
    put("app/live/terraform.tfvars",
        "terragrunt = {\n  terraform {\n    source = \"../code\"\n  }\n}\n");
    put("net/main.tf", OLD_MODULE);
    expect_status(3, run("cp -a app later && tfupgrade --module " NET "=net later"));
    MUST("for tree in app later; do tfupgrade --vendor --module " NET "=net $tree && "
         "test -d $tree/code/vendored-modules/net-v1 || exit 1; done");
}

Test(vendor, the_diff_and_the_list_of_files_match_what_is_written) {
    make_app();
    put(STORE "m/templates/a.tpl", "${a}");
    Str listed = expect_status(1, run("cp -a app old && tfupgrade --vendor --check app")).out;
    expect_part(listed, COPY "templates/a.tpl\n");
    MUST("tfupgrade --vendor --diff app >patch");
    expect_same_trees("old", "app");
    MUST("git apply patch && tfupgrade --vendor old");
    expect_same_trees("old", "app");
}

Test(vendor, nothing_is_written_if_the_copy_or_its_caller_is_refused) {
    make_app();
    put(STORE "m/more.tf", BROKEN_MODULE);
    Ran ran = expect_status(2, run("cp -a app old && tfupgrade --vendor app"));
    expect_part(ran.err, "since the copy app/vendored-modules/net-v1 cannot be upgraded");
    expect_same_trees("old", "app");

    MUST("mv " STORE "m/more.tf app && rm -r old && cp -a app old");
    expect_status(2, run("tfupgrade --vendor app"));
    expect_same_trees("old", "app");

    MUST("mv app/more.tf " STORE "m/data && rm -r old && cp -a app old && chmod 0 " STORE "m/data");
    expect_part(expect_status(2, run("tfupgrade --vendor app")).err, "cannot copy this");
    MUST("chmod 644 " STORE "m/data");
    expect_same_trees("old", "app");
}

Test(vendor, a_fault_at_any_call_is_undone) {
    make_app();
    put(STORE "m/templates/deep/a.tpl", "${a}");
    MUST("cp -a app clean && tfupgrade --vendor clean");
    const char *faulty = "rm -rf tree && cp -a app tree && FAULT=%s FAULT_AT=%ld "
                         "tfupgrade-with-faults -q -j1 --vendor tree | wc -l";
    long calls = strtol(MUST(faulty, "list", 0L).out.data, NULL, 10);
    cr_assert(calls > 20);
    for (long at = 1; at <= calls; at++) {
        if (!str_contains(expect_status(2, run(faulty, "once", at)).err, "cannot remove this")) {
            expect_same_trees("app", "tree");
        }
        expect_status(128 + SIGKILL, run(faulty, "kill", at));
        MUST("tfupgrade --vendor tree && diff -r clean tree");
    }
}
