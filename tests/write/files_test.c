/* Links, modes, and files that cannot be read or written. */
#include "tests/cli/sandbox.h"

#include <sys/xattr.h>
#include <unistd.h>

SANDBOX_SUITE(files);

Test(files, modes_and_owners_are_kept) {
    put("main.tf", OLD_MODULE);
    const char *owner = geteuid() == 0 ? "chown 0:1234 main.tf && " : "";
    Ran before = MUST("%s chmod 660 main.tf && stat -c '%%a %%u %%g' main.tf", owner);
    Ran after = MUST("umask 027 && tfupgrade && stat -c '%%a %%u %%g' main.tf");
    expect_text(after.out, before.out.data);
    expect_upgraded("main.tf");
    expect_text(MUST("stat -c %%a versions.tf").out, "640\n");
}

Test(files, an_access_list_is_kept_and_none_is_gained) {
#ifndef HAVE_LGETXATTR
    cr_skip_test("the POSIX base has no access control lists");
#endif
    /* user::rw- user:1234:r-- group::--- mask::r-- other::--- */
    const Str list =
        STR("\2\0\0\0\1\0\6\0\377\377\377\377\2\0\4\0\322\4\0\0\4\0\0\0\377\377\377\377"
            "\20\0\4\0\377\377\377\377\40\0\0\0\377\377\377\377");
    const char *name = "system.posix_acl_access";
    put("a/main.tf", OLD_MODULE);
    put("b/main.tf", OLD_MODULE);
    if (setxattr("a/main.tf", name, list.data, list.size, 0) != 0) {
        cr_skip_test("this file system has no access control lists");
    }
    cr_assert(setxattr("b", "system.posix_acl_default", list.data, list.size, 0) == 0);
    MUST("tfupgrade");
    expect_upgraded("a/main.tf");
    char kept[100];
    cr_assert(getxattr("a/main.tf", name, kept, sizeof kept) == (ssize_t)list.size);
    cr_assert(memcmp(kept, list.data, list.size) == 0);
    cr_assert(getxattr("b/main.tf", name, kept, sizeof kept) < 0);
}

Test(files, a_read_only_file_or_folder_holds_back_its_group) {
    const char *read_only[] = {"tree/child/main.tf", "tree/child"};
    put("old/main.tf", OLD_MODULE CALL("./child"));
    put("old/child/main.tf", OLD_MODULE);
    MUST("cp -a old clean && tfupgrade clean");
    for (size_t i = 0; i < COUNT_OF(read_only); i++) {
        Ran ran =
            run("rm -rf tree; cp -a old tree && chmod a-w %s && tfupgrade tree", read_only[i]);
        expect_part(expect_status(2, ran).err, "cannot write this file: Permission denied");
        expect_part(ran.err, "tree: error: left as it was, since it changes together with");
        expect_same_trees("old", "tree");
        MUST("chmod u+w %s && tfupgrade tree", read_only[i]);
        expect_same_trees("clean", "tree");
    }
}

Test(files, a_limit_on_file_size_is_an_error) {
    put("tree/main.tf", OLD_MODULE);
    Ran ran = run("cp -a tree old && (ulimit -f 0; tfupgrade tree 2>&1) | cat");
    expect_part(expect_status(2, ran).out, "File too large");
    expect_same_trees("old", "tree");
}

Test(files, a_link_stays_and_its_target_changes_once) {
    put("linked/main.import", OLD_MODULE);
    MUST("for m in a b; do mkdir $m && ln -s ../linked/main.import $m/main.tf; done");
    expect_text(run("tfupgrade --check | sort").out,
                "a/versions.tf\nb/versions.tf\nlinked/main.import\n");
    MUST("tfupgrade && test -L a/main.tf -a -L b/main.tf && tfupgrade --check");
    expect_upgraded("linked/main.import");
}

Test(files, nothing_outside_the_paths_is_written) {
    put("outside/main.tf", OLD_MODULE);
    put("repo/caller/main.tf", CALL("../../outside"));
    put("outside/other/main.tf", OLD_MODULE);
    MUST("cp -a outside before && mkdir repo/linked && ln -s ../outside/other repo/folder && "
         "ln -s ../../outside/main.tf repo/linked/main.tf");
    Ran ran = MUST("tfupgrade --verbose repo");
    expect_part(ran.err, "repo/linked/main.tf: note: the target of this link is outside the PATHs");
    expect_part(ran.err, "1 module upgraded (1 file), 0 already done");
    expect_part(ran.err, "repo/folder: note: this link leads to a module outside the PATHs");
    expect_same_trees("before", "outside");
}

Test(files, a_linked_file_is_not_renamed) {
    put("tree/target", "{\"output\": {\"b\": {\"value\": \"b\"}}}\n");
    Ran ran = run("ln -s target tree/json.tf && cp -a tree before && tfupgrade tree");
    expect_part(expect_status(2, ran).err, "tree/json.tf: error: ");
    expect_same_trees("before", "tree");
}

static void expect_refusal(const char *preparation, const char *message) {
    put("bad/main.tf", OLD_MODULE);
    put("good/main.tf", OLD_MODULE);
    Ran ran = run("(cd bad && %s) && timeout 60 tfupgrade", preparation);
    expect_part(expect_status(2, ran).err, message);
    expect_file("bad/main.tf", OLD_MODULE);
    expect_upgraded("good/main.tf");
}

Test(files, a_fifo_is_refused) {
    expect_refusal("mkfifo x.tf", "bad/x.tf: error: cannot read this file: Not a regular file");
}

Test(files, a_loop_of_links_is_refused) {
    expect_refusal("ln -s x.tf x.tf && ln -s .. up && ln -s loop loop",
                   "bad/x.tf: error: cannot read the target of this link: Too many levels");
}

Test(files, a_broken_link_is_refused) {
    expect_refusal("ln -s gone x.tf", "bad/x.tf: error: cannot read the target of this link: No");
}

Test(files, an_unreadable_file_is_refused) {
    expect_refusal("touch x.tfvars && chmod 0 x.tfvars",
                   "bad/x.tfvars: error: cannot read this file: Permission denied");
}

Test(files, an_unreadable_folder_is_reported) {
    expect_refusal("chmod 0 .", "bad: error: cannot read this folder: Permission denied");
}

Test(files, an_unreadable_subfolder_holds_back_its_module_unless_excluded) {
    expect_refusal("mkdir -m 0 secrets", "bad: error: a folder that cannot be read may hold");
    MUST("tfupgrade --exclude secrets");
    expect_upgraded("bad/main.tf");
}

Test(files, a_file_past_the_limit_is_refused) {
    expect_refusal("truncate -s $((64 * 1024 * 1024 + 1)) x.tf",
                   "bad/x.tf: error: this file is larger than the limit of 64 MiB [limit]");
}

Test(files, a_link_to_absent_variables_does_not_hold_back_its_module) {
    put("main.tf", OLD_MODULE);
    Ran ran = MUST("ln -s ../secrets terraform.tfvars && tfupgrade --verbose");
    expect_part(ran.err, "terraform.tfvars: note: the target of this link is missing");
    expect_upgraded("main.tf");
}

Test(files, a_cycle_of_modules_ends) {
    put("a/main.tf", OLD_MODULE CALL("../b"));
    put("b/main.tf", OLD_MODULE CALL("../a"));
    Ran ran = run("timeout 60 tfupgrade");
    cr_assert(ran.status <= 3, "ended with %d", ran.status);
}
