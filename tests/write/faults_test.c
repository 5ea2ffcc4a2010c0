/* A fault at every call that changes the disk, through faults.c. */
#include "tests/cli/sandbox.h"

#include <signal.h>

SANDBOX_SUITE(faults);

#define FAULTY "tfupgrade-with-faults -q -j1 "

/* One group with an edit, a new file, a rename, a secret, and a link's target in a third folder.
 * `old` and `clean` are the tree before and after a run that nothing disturbs. */
static void make_trees(void) {
    put("old/main.tf", OLD_MODULE CALL("./child"));
    put("old/json.tf", "{\"output\": {\"b\": {\"value\": \"b\"}}}\n");
    put("old/secret.tf", "output \"s\" {\n  value = \"${upper(\"hunter2\")}\"\n}\n");
    put("old/.shared/main.import", OLD_MODULE);
    MUST("cd old && chmod 600 secret.tf && chmod 640 json.tf && mkdir child && "
         "ln -s ../.shared/main.import child/main.tf");
    MUST("cp -a old clean && tfupgrade clean && test -e clean/json.tf.json");
    expect_upgraded("clean/.shared/main.import");
}

static int count_calls(const char *from) {
    Ran ran = MUST("rm -rf tree && cp -a %s tree && FAULT=list " FAULTY "tree | wc -l", from);
    int count = (int)strtol(ran.out.data, NULL, 10);
    cr_assert(count > 20);
    return count;
}

static Ran run_with_fault(const char *from, const char *fault, int at) {
    return run("rm -rf tree && cp -a %s tree && FAULT=%s FAULT_AT=%d " FAULTY "tree", from, fault,
               at);
}

static void expect_whole_files_and_no_leak(void) {
    MUST("cd tree && find . -type f ! -name '.tfupgrade-*' | while read -r file; do "
         "cmp -s $file ../old/$file || cmp -s $file ../clean/$file || exit 1; done && "
         "test -z \"$(find . -type f -perm /077 -exec grep -l hunter2 {} +)\"");
}

static void expect_rerun_to_finish(void) {
    MUST("tfupgrade tree && diff -r --no-dereference clean tree && "
         "modes() { find $1 -printf '%%P %%m\\n' | sort; } && diff <(modes clean) <(modes tree)");
}

static void kill_at_each_call(const char *from) {
    for (int at = count_calls(from); at > 0; at--) {
        expect_status(128 + SIGKILL, run_with_fault(from, "kill", at));
        expect_whole_files_and_no_leak();
        expect_rerun_to_finish();
    }
}

static void kill_between_renames(void) {
    make_trees();
    expect_status(128 + SIGKILL,
                  run("cp -a old half && FAULT=kill FAULT_CALL=rename FAULT_AT=6 " FAULTY "half"));
    expect_upgraded("half/main.tf");
    expect_file("half/.shared/main.import", OLD_MODULE);
}

Test(faults, after_a_kill_the_next_run_gives_the_clean_tree) {
    make_trees();
    kill_at_each_call("old");
}

Test(faults, a_kill_during_recovery_does_no_harm_either) {
    kill_between_renames();
    kill_at_each_call("half");
}

Test(faults, one_failure_leaves_all_or_nothing) {
    make_trees();
    for (int at = count_calls("old"); at > 0; at--) {
        Ran ran = expect_status(2, run_with_fault("old", "once", at));
        expect_part(ran.err, "No space left on device");
        if (str_contains(ran.err, "cannot remove this temporary file")) {
            MUST("diff -r -x '.tfupgrade-*.journal' clean tree");
        } else {
            expect_same_trees("old", "tree");
        }
        expect_rerun_to_finish();
    }
}

Test(faults, a_disk_that_keeps_failing_leaves_enough_for_the_next_run) {
    make_trees();
    for (int at = count_calls("old"); at > 0; at--) {
        expect_status(2, run_with_fault("old", "always", at));
        expect_whole_files_and_no_leak();
        expect_rerun_to_finish();
    }
}

Test(faults, an_interrupt_leaves_all_or_nothing_and_no_stray_file) {
    make_trees();
    for (int at = count_calls("old"); at > 0; at--) {
        Ran ran = expect_status(128 + SIGINT, run_with_fault("old", "interrupt", at));
        expect_same_trees(str_contains(ran.err, "nothing was upgraded") ? "old" : "clean", "tree");
    }
}

Test(faults, files_are_synced_before_the_renames_and_folders_after) {
    put("small/main.tf", OLD_MODULE);
    const char *order = "FAULT=list " FAULTY "%s | grep -v -e write -e fchmod | uniq | xargs";
    expect_text(MUST(order, "small").out, "create fsync rename fsync unlink\n");
    put("main.tf", OLD_MODULE);
    MUST("for i in {1..40}; do mkdir -p large/$i && cp main.tf large/$i; done; cp -a large copy");
#ifndef HAVE_SYNCFS
    expect_text(MUST(order, "large").out, "create fsync rename fsync unlink\n");
#else
    expect_text(MUST(order, "large").out, "create syncfs rename syncfs unlink\n");
    for (int at = 1; at <= 2; at++) {
        expect_status(2, run("rm -r large && cp -a copy large && "
                             "FAULT=once FAULT_CALL=syncfs FAULT_AT=%d " FAULTY "large",
                             at));
        expect_same_trees("copy", "large");
    }
#endif
}

Test(faults, a_failed_group_is_reported_as_refused_and_spares_the_others) {
    put("a/main.tf", OLD_MODULE CALL("./child"));
    put("a/child/main.tf", OLD_MODULE);
    put("b/main.tf", OLD_MODULE);
    Ran ran = run("FAULT=once FAULT_CALL=rename FAULT_AT=2 " FAULTY "--format json | "
                  "jq -r '.modules[] | \"\\(.path) \\(.status) \\(.files | length)\"'");
    expect_text(expect_status(2, ran).out, "a refused 0\na/child refused 0\nb upgraded 2\n");
    expect_upgraded("b/main.tf");
}

Test(faults, a_file_that_changed_since_it_was_read_is_not_overwritten) {
    make_trees();
    Ran ran = run("cp -a old tree && FAULT=shell FAULT_CALL=fsync FAULT_AT=1 FAULT_COMMAND="
                  "'sed -i s/hunter2/hunter3/ tree/secret.tf old/secret.tf' " FAULTY "tree");
    expect_part(expect_status(2, ran).err, "tree/secret.tf: error: this file has changed since");
    expect_same_trees("old", "tree");
}

Test(faults, a_new_file_does_not_replace_one_that_appeared_meanwhile) {
    put("main.tf", OLD_MODULE);
    expect_status(2, run("FAULT=shell FAULT_CALL=fsync FAULT_AT=1 "
                         "FAULT_COMMAND='echo mine >versions.tf' " FAULTY));
    expect_file("versions.tf", "mine\n");
    expect_file("main.tf", OLD_MODULE);
}

static void expect_second_run_to_wait(const char *path) {
    make_trees();
    put("second", "(tfupgrade $SECOND_PATH 2>log; echo $? >status) &\n"
                  "until grep -qs waiting log || test -s status; do sleep 0.01; done\n");
    MUST("cp -a old tree && SECOND_PATH=%s FAULT=shell FAULT_CALL=rename FAULT_AT=3 "
         "FAULT_COMMAND='. ./second' " FAULTY "tree && until test -s status; do sleep 0.01; done",
         path);
    expect_part(MUST("cat log").out, "waiting for another run");
    expect_file("status", "0\n");
    expect_same_trees("clean", "tree");
}

Test(faults, a_second_run_above_the_first_waits) {
    expect_second_run_to_wait(".");
}

Test(faults, a_second_run_below_the_first_waits) {
    expect_second_run_to_wait("tree/.shared");
}

Test(faults, check_and_diff_refuse_a_half_written_tree_and_leave_it) {
    kill_between_renames();
    Ran ran = expect_status(2, run("cp -a half before && tfupgrade --diff half"));
    expect_text(ran.out, "");
    expect_part(ran.err, "half: error: an interrupted run may have left this module half written");
    expect_part(expect_status(2, run("tfupgrade --check half/child")).err, "interrupted run");
    expect_same_trees("before", "half");
}

Test(faults, recovery_stays_within_the_paths) {
    kill_between_renames();
    Ran ran = expect_status(2, run("cp -a half before && tfupgrade half/child"));
    expect_part(ran.err, "an interrupted run changed this file, which is outside the PATHs");
    expect_same_trees("before", "half");
}

Test(faults, recovery_keeps_an_edit_to_a_replaced_file) {
    kill_between_renames();
    Ran ran = run("echo '# mine' >>half/main.tf && cp -a half before && tfupgrade half");
    expect_part(expect_status(2, ran).err, "has changed since an interrupted run replaced it");
    expect_same_trees("before", "half");
}

Test(faults, recovery_keeps_an_edit_to_a_file_that_was_not_replaced) {
    kill_between_renames();
    MUST("echo '# mine' | tee -a half/.shared/main.import clean/.shared/main.import; mv half tree");
    expect_rerun_to_finish();
}

Test(faults, recovery_follows_a_reset_of_the_tracked_files) {
    kill_between_renames();
    MUST("cp -a old/. half && mv half tree");
    expect_rerun_to_finish();
}

Test(faults, recovery_undoes_what_it_can_see_of_a_ring_that_was_broken) {
    make_trees();
    run("cp -a old tree && FAULT=kill FAULT_CALL=rename FAULT_AT=2 " FAULTY "tree");
    MUST("rm tree/.shared/.tfupgrade-*.journal && tfupgrade tree");
    expect_same_trees("clean", "tree");
}
