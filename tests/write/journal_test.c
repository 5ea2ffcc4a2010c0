/* Journals that no run of ours wrote, as a cloned repository may hold. */
#include "base/hash.h"
#include "tests/cli/sandbox.h"
#include "write/journal.h"

SANDBOX_SUITE(journal);

#define JOURNAL "/.tfupgrade-0123456789abcdef.journal"

static Step step_for(const char *name, bool existed, bool remains) {
    return (Step){.path = str_of(name),
                  .existed = existed,
                  .remains = remains,
                  .old_text = STR("# planted\n"),
                  .old_hash = str_hash(STR("# planted\n")),
                  .new_hash = str_hash(STR("precious\n")),
                  .permissions.mode = 04755};
}

static Str text_of(Step step, const char *next_folder) {
    Journal journal = {.next_folder = str_of(next_folder), .steps = {&step, 1, 1}};
    return journal_text(&sandbox_arena, &journal);
}

Test(journal, one_that_is_sound_is_obeyed) {
    put("repo/target", "precious\n");
    put_bytes("repo" JOURNAL, text_of(step_for("target", true, true), "."));
    MUST("tfupgrade repo");
    expect_file("repo/target", "# planted\n");
    expect_text(MUST("find repo -type f -printf '%%p %%m'").out, "repo/target 644");
}

Test(journal, a_name_cannot_leave_its_folder) {
    put("target", "precious\n");
    Str text = text_of(step_for("..,target", true, true), ".");
    put_bytes("repo" JOURNAL, str_replace(&sandbox_arena, text, STR("..,"), STR("../")));
    MUST("tfupgrade repo && rmdir repo");
    expect_file("target", "precious\n");
}

Test(journal, a_link_to_a_file_is_not_followed) {
    put("target", "precious\n");
    put_bytes("repo" JOURNAL, text_of(step_for("link", true, true), "."));
    expect_status(2, run("ln -s ../target repo/link && tfupgrade repo"));
    expect_file("target", "precious\n");
}

Test(journal, a_ring_cannot_lead_out_of_the_paths) {
    put("other/target", "precious\n");
    put_bytes("other" JOURNAL, text_of(step_for("target", true, true), "../repo"));
    put_bytes("repo" JOURNAL, text_of(step_for("gone.tf", false, true), "link"));
    Ran ran = run("ln -s ../other repo/link && cp -a other before && tfupgrade repo");
    expect_part(expect_status(2, ran).err, "outside the PATHs");
    expect_same_trees("before", "other");
}

Test(journal, a_ring_that_never_returns_ends) {
    put_bytes("a" JOURNAL, text_of(step_for("gone.tf", false, true), "../b"));
    put_bytes("b" JOURNAL, text_of(step_for("gone.tf", false, true), "."));
    MUST("tfupgrade && rmdir a b");
}

Test(journal, only_terraform_files_are_created_or_deleted) {
    put_bytes("a" JOURNAL, text_of(step_for(".git", true, false), "."));
    put("b/notes", "precious\n");
    put_bytes("b" JOURNAL, text_of(step_for("notes", false, true), "."));
    expect_text(MUST("tfupgrade && find . -type f").out, "./b/notes\n");
}

Test(journal, any_cut_is_noticed) {
    Str text = text_of(step_for("main.tf", true, false), "../a b");
    Journal journal;
    for (size_t size = 0; size < text.size; size++) {
        cr_assert(!journal_parse(&sandbox_arena, STR(JOURNAL), str_slice(text, 0, size), &journal));
    }
    cr_assert(journal_parse(&sandbox_arena, STR(JOURNAL), text, &journal));
    expect_text(journal.next_folder, "../a b");
    expect_text(journal.steps.items[0].path, "/main.tf");
    cr_assert(journal.steps.items[0].permissions.mode == 0755);
}

Test(journal, other_files_with_our_prefix_are_left) {
    put(".tfupgrade-notes", "precious\n");
    put(".tfupgrade-0123456789abcdef.newer", "precious\n");
    expect_text(MUST("tfupgrade && ls -A | wc -l").out, "2\n");
}
