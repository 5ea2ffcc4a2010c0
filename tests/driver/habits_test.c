/* What a run leaves alone, and what it keeps reminding of. */
#include "tests/cli/sandbox.h"

SANDBOX_SUITE(habits);

#define HEREDOC "locals {\n  script = <<EOF\none\ntwo\nEOF\n}\n"

Test(habits, node_modules_is_written_only_as_a_path) {
    put("main.tf", CALL("./node_modules/called"));
    put("node_modules/called/main.tf", OLD_MODULE);
    put("web/node_modules/broken/main.tf", BROKEN_MODULE);
    expect_part(MUST("tfupgrade").err, "[outside]");
    expect_file("node_modules/called/main.tf", OLD_MODULE);
    MUST("tfupgrade node_modules/called");
    expect_upgraded("node_modules/called/main.tf");
}

Test(habits, a_submodule_is_written_only_as_a_path) {
    put("main.tf", CALL("./linked/m"));
    put("linked/.git", "gitdir: ../.git/modules/linked\n");
    put("linked/m/main.tf", OLD_MODULE);
    put(".gitmodules", "[submodule \"x\"]\r\n\tpath = vendor/listed\r\n");
    put("vendor/listed/main.tf", OLD_MODULE);
    put("clone/.git/HEAD", "");
    put("clone/main.tf", OLD_MODULE);
    put("tree/.git", "gitdir: /src/modules/.git/worktrees/tree\n");
    put("tree/main.tf", OLD_MODULE);
    Ran ran = MUST("tfupgrade --verbose");
    expect_part(ran.err, "vendor/listed: note: this git submodule is left as it is");
    expect_part(ran.err, "linked/m: warning: this module is called from the paths given");
    expect_file("linked/m/main.tf", OLD_MODULE);
    expect_file("vendor/listed/main.tf", OLD_MODULE);
    expect_upgraded("clone/main.tf");
    expect_upgraded("tree/main.tf");
    MUST("tfupgrade . linked/m vendor/listed");
    expect_upgraded("linked/m/main.tf");
    expect_upgraded("vendor/listed/main.tf");
}

Test(habits, a_link_into_a_submodule_is_only_read) {
    put("lib/.git", "gitdir: ../.git/modules/lib\n");
    put("lib/shared.tf", OLD_MODULE);
    expect_part(MUST("ln -s lib/shared.tf . && tfupgrade --verbose").err, "so it is only read");
    expect_file("lib/shared.tf", OLD_MODULE);
}

Test(habits, a_todo_is_listed_until_it_is_deleted) {
    put("main.tf", TODO_MODULE);
    expect_status(3, run("tfupgrade"));
    expect_part(expect_status(3, run("tfupgrade --check")).err, "left this TODO [left-todo]");
    MUST("sed -i /TF-UPGRADE-TODO/d main.tf && tfupgrade --check");
}

Test(habits, a_path_in_a_todo_stays_one_line_of_text) {
    put("m/a\nb = 1 #\xe9.tf", "variable \"terragrunt\" {\n  type = \"map\"\n}\n");
    put("m/terraform.tfvars", "terragrunt = {\n  iam_role = \"deploy\"\n}\n");
    expect_status(3, run("tfupgrade m"));
    expect_part(run("cat m/terragrunt.hcl").out,
                "at m/a\\nb = 1 #\uFFFD.tf:1, and no longer do.\n");
}

Test(habits, a_todo_is_found_in_every_kind_of_file) {
    put("a/terragrunt.hcl", "# TF-UPGRADE-TODO: one.\n");
    put("a/root.hcl", "/* TF-UPGRADE-TODO: two. */\n");
    put("b/prod.tfvars", "a = 1 // TF-UPGRADE-TODO: three.\n");
    put("c/main.tf.json", "{\"terraform\": {\"//\": \"TF-UPGRADE-TODO: four.\", "
                          "\"required_version\": \">= 0.12\"}}");
    put("d/main.tf",
        "# Look for TF-UPGRADE-TODO.\nlocals {\n  a = upper(\"# TF-UPGRADE-TODO\")\n}\n");
    expect_part(expect_status(3, run("tfupgrade")).err, "     4  left-todo\n");
    MUST("tfupgrade --exclude a --exclude b --exclude c");
}

Test(habits, git_attributes_say_where_heredocs_may_get_crlf) {
    put(".git/HEAD", "");
    put(".gitattributes", "*.bat eol=crlf\n* text=auto\n");
    put("windows/.gitattributes", "*.tf\ttext eol=crlf\n");
    put("windows/unix/.gitattributes", "*.tf eol=lf\n");
    put("main.tf", HEREDOC);
    put("windows/app/main.tf", HEREDOC);
    put("windows/unix/main.tf", HEREDOC);
    MUST("tfupgrade windows/app && tfupgrade");
    expect_text(MUST("grep -rl 'replace(' .").out, "./windows/app/main.tf\n");
    expect_status(1, run("grep -r $'\\r' ."));
}

Test(habits, the_summary_names_the_variable_files_that_changed) {
    put("main.tf", OLD_MODULE);
    put("prod.tfvars", "a = \"${b}\"\n");
    put("same.tfvars", "a = \"b\"\n");
    Ran ran = MUST("tfupgrade");
    expect_part(ran.err, "which git may be ignoring:\n  prod.tfvars\n");
    cr_assert(!str_contains(ran.err, "same.tfvars"));
}
