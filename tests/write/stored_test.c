/* What release 1.0.0 left in users' trees must still be understood. The samples in stored/ are its
 * own output, so never write them anew:
 *
 *   interrupted/  a run was killed after it had replaced main.tf, and before child/main.tf
 *   marked/       a run was given only first.tf
 */
#include "tests/cli/sandbox.h"

SANDBOX_SUITE(stored);

static void copy_sample(const char *name) {
    MUST("cp -R \"$SOURCE/tests/write/stored/%s\" tree && chmod -R u+w tree", name);
}

Test(stored, a_journal_is_undone_and_its_group_upgraded) {
    copy_sample("interrupted");
    expect_part(expect_status(2, run("tfupgrade --check tree")).err, "interrupted run");
    /* Both files count as upgraded only if the one that was replaced is put back first. */
    expect_part(MUST("tfupgrade tree").err, "2 modules upgraded (4 files)");
    expect_file("tree/main.tf",
                "module \"child\" {\n  source = \"./child\"\n  size   = floor(7 / 2)\n}\n");
    expect_part(MUST("cat tree/child/main.tf").out, "value = floor(var.size / 2)\n");
    expect_text(MUST("find tree -name '.tfupgrade-*'").out, "");
    MUST("tfupgrade --check tree");
}

Test(stored, a_marked_file_is_not_upgraded_twice_and_the_rest_is_upgraded) {
    copy_sample("marked");
    MUST("tfupgrade tree");
    expect_file("tree/first.tf",
                "variable \"size\" {}\n\noutput \"half\" {\n  value = floor(var.size / 2)\n}\n");
    expect_file("tree/second.tf", "output \"third\" {\n  value = floor(var.size / 3)\n}\n");
    MUST("tfupgrade --check tree");
}
