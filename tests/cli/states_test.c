/* --state and local states, from the command line. */
#include "tests/cli/sandbox.h"

SANDBOX_SUITE(states);

#define CANARY "s3cr3t-canary"

/* The order of a set shows, which is a TODO unless the states prove that it stays. */
static const char CODE[] = "resource \"aws_instance\" \"web\" {\n"
                           "  ami           = \"ami-1\"\n"
                           "  instance_type = \"t3.small\"\n"
                           "}\n\n"
                           "output \"groups\" {\n"
                           "  value = \"${join(\",\", aws_instance.web.security_groups)}\"\n"
                           "}\n";

/* 0.11 gives the two groups in this order, and 0.12 sorts them. */
static void put_state(const char *path, const char *first, const char *second) {
    put(path, str_format(&sandbox_arena,
                         "{\n\"version\": 3, \"serial\": 7, \"lineage\": \"" CANARY "-%s\",\n"
                         "\"modules\": [{\"path\": [\"root\"],\n"
                         "\"outputs\": {\"groups\": {\"value\": \"" CANARY "\"}},\n"
                         "\"resources\": {\"aws_instance.web\": {\"type\": \"aws_instance\",\n"
                         "\"primary\": {\"id\": \"" CANARY "\", \"attributes\": {\n"
                         "\"tags.%%\": \"1\", \"tags." CANARY ".io\": \"\xC3\xA9" CANARY "\",\n"
                         "\"security_groups.#\": \"2\", \"security_groups.17\": \"%s" CANARY "\",\n"
                         "\"security_groups.204\": \"%s" CANARY "\"}}}}}]\n}\n",
                         first, first, second)
                  .data);
}

static void put_root(void) {
    put("root/main.tf", CODE);
    put_state("sorted.tfstate", "a", "b");
    put_state("unsorted.tfstate", "b", "a");
}

static void expect_refusal(const char *state, const char *cause) {
    Ran ran = expect_status(2, run("tfupgrade --state %s root", state));
    expect_part(ran.err, cause);
    cr_assert(!str_contains(ran.err, CANARY), "%s", ran.err.data);
    expect_file("root/main.tf", CODE);
    expect_text(MUST("ls -A root").out, "main.tf\n");
}

Test(states, a_state_settles_what_the_summary_asks_for) {
    put_root();
    Ran without = run("tfupgrade --diff root");
    expect_part(expect_status(3, without).err, "only their state can settle:\n  root\n");
    Ran with = MUST("tfupgrade --diff --state sorted.tfstate root");
    cr_assert(!str_contains(with.err, "only their state"));
    expect_status(3, run("tfupgrade --diff --state root=unsorted.tfstate root"));
}

Test(states, every_workspace_counts) {
    put_root();
    expect_status(3, run("tfupgrade --diff --state sorted.tfstate --state unsorted.tfstate root"));
    put_state("root/terraform.tfstate", "a", "b");
    put_state("root/terraform.tfstate.d/test/terraform.tfstate", "c", "d");
    MUST("tfupgrade --diff root");
    put_state("root/terraform.tfstate.d/prod/terraform.tfstate", "f", "e");
    expect_status(3, run("tfupgrade --diff root"));
}

Test(states, a_state_reads_the_same_however_it_was_saved) {
    put_root();
    MUST("tfupgrade --diff --state sorted.tfstate root >expected");
    const char *savers[] = {
        "cat", "sed 's/$/\\r/'", "head -c -1", "{ printf '\\xEF\\xBB\\xBF'; cat; }",
        "sed 's/$/\\r/' | { printf '\\xFF\\xFE'; iconv -f UTF-8 -t UTF-16LE; }"};
    for (size_t i = 0; i < COUNT_OF(savers); i++) {
        MUST("cat sorted.tfstate | %s >'my état=1.json'", savers[i]);
        MUST("tfupgrade --diff --state 'root=my état=1.json' root | cmp - expected");
    }
    MUST("tfupgrade --diff --state - root <sorted.tfstate | cmp - expected");
    MUST("tfupgrade --diff --state root=<(cat sorted.tfstate) root | cmp - expected");
}

Test(states, a_file_that_is_no_whole_state_stops_the_run) {
    put_root();
    MUST("head -c 300 sorted.tfstate >cut; sed '4s/:/=/' sorted.tfstate >bad; : >empty; "
         "gzip <sorted.tfstate >packed; truncate -s 1025M huge");
    put("tofu", "{\"serial\": 1, \"lineage\": \"x\", \"encrypted_data\": \"" CANARY "\"}");
    put("armoured", "-----BEGIN PGP MESSAGE-----\n" CANARY);
    expect_refusal("cut", "it is cut short");
    expect_refusal("bad", "it is not valid JSON, from line 4 on");
    expect_refusal("empty", "it is empty");
    expect_refusal("packed", "it is compressed");
    expect_refusal("huge", "larger than the limit of 1 GiB");
    expect_refusal("tofu", "it is encrypted");
    expect_refusal("armoured", "it is encrypted");
    expect_refusal("missing", "it cannot be read");
}

Test(states, a_damaged_local_state_refuses_its_root) {
    put_root();
    MUST("head -c 300 sorted.tfstate >root/terraform.tfstate");
    expect_part(expect_status(2, run("tfupgrade root")).err, "it is cut short");
    expect_file("root/main.tf", CODE);
}

Test(states, a_state_must_belong_to_one_root) {
    put_root();
    MUST("sed s/aws_instance.web/aws_instance.other/ sorted.tfstate >other");
    expect_refusal("other", "it is from another root");
    expect_refusal("nowhere=sorted.tfstate", "'nowhere' is not a root module");
    put("twin/main.tf", CODE);
    expect_part(expect_status(2, run("tfupgrade --state sorted.tfstate .")).err,
                "it fits several roots: root, twin");
    put("twin/main.tf", OLD_MODULE);
    MUST("tfupgrade --state sorted.tfstate .");
}

Test(states, no_value_is_shown_and_the_file_is_not_written) {
    put_root();
    MUST("cp -p unsorted.tfstate root/terraform.tfstate; "
         "stat -c '%%i %%y %%s' *.tfstate root/*.tfstate >before");
    const char *options[] = {"--diff",
                             "--check --format json",
                             "--diff --format json",
                             "--check --format sarif",
                             "--check --format github",
                             "--diff --to 1",
                             ""};
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        Ran ran = run("tfupgrade %s --state sorted.tfstate root 2>&1", options[i]);
        expect_part(ran.out, "sets-as-lists");
        cr_assert(!str_contains(ran.out, CANARY), "%s", ran.out.data);
    }
    expect_text(MUST("grep -rl " CANARY " root").out, "root/terraform.tfstate\n");
    MUST("stat -c '%%i %%y %%s' *.tfstate root/*.tfstate | cmp - before");
}

static bool asks_for_state(const char *reader) {
    MUST("rm -rf root");
    put("root/main.tf", str_format(&sandbox_arena,
                                   "provider \"aws\" {}\n"
                                   "data \"terraform_remote_state\" \"net\" {\n"
                                   "  backend = \"s3\"\n}\n%s\n",
                                   reader)
                            .data);
    return str_contains(MUST("tfupgrade --format json root").out, "roots_without_state");
}

#define ZONES "data.terraform_remote_state.net.zones"

Test(states, is_asked_for_where_a_remote_list_may_hold_lists_or_flags) {
    cr_expect(asks_for_state("output \"a\" { value = [\"${" ZONES "}\"] }"));
    cr_expect(asks_for_state("resource \"aws_instance\" \"a\" {\n"
                             "  user_data = \"${join(\",\", " ZONES ")}\"\n}"));
    cr_expect(!asks_for_state("resource \"aws_elb\" \"a\" {\n"
                              "  availability_zones = [\"${" ZONES "}\"]\n}"));
}

Test(states, a_local_state_makes_a_root_whose_map_defaults_are_merged) {
    put("root/main.tf", CODE);
    put("root/tags.tf", "variable \"tags\" {\n  default = { team = \"ops\" }\n}\n"
                        "output \"tags\" {\n  value = \"${var.tags}\"\n}\n");
    cr_expect(!str_contains(run("tfupgrade --diff root").out, "merge("));
    put_state("root/terraform.tfstate", "a", "b");
    expect_part(MUST("tfupgrade --diff root").out, "merge(");
}
