/* Which root a terraform_remote_state is linked to, and the order of taking roots over. */
#include "tests/cli/sandbox.h"

SANDBOX_SUITE(remote_states);

#define BACKEND(type, settings) "terraform {\n  backend \"" type "\" {\n" settings "\n  }\n}\n"
#define READ(name, type, settings)                                                                 \
    "data \"terraform_remote_state\" \"" name "\" {\n  backend = \"" type "\"\n"                   \
    "  config {\n" settings "\n  }\n}\n"
#define S3(bucket, key) "bucket = \"" bucket "\"\nkey = \"" key "\""
#define READ_ROOT(name) READ(name, "local", "path = \"../" name "/terraform.tfstate\"")

#define A_LIST "output \"ids\" {\n  value = [\"${path.module}\"]\n}\n"
#define A_STRING "output \"ids\" {\n  value = \"${path.module}\"\n}\n"
#define USE "output \"all\" {\n  value = [\"${data.terraform_remote_state.net.ids}\"]\n}\n"
#define ENV "variable \"env\" {}\n"

/* What USE becomes. */
#define AS_LIST "+  value = data.terraform_remote_state.net.outputs.ids\n"
#define AS_STRING "+  value = [data.terraform_remote_state.net.outputs.ids]\n"
#define AS_UNSEEN "+  value = flatten([data.terraform_remote_state.net.outputs.ids])\n"

static void expect_reader(const char *code, const char *line) {
    put("app/main.tf", code);
    expect_part(MUST("tfupgrade --diff .").out, line);
}

Test(remote_states, the_bucket_tells_two_writers_of_one_key_apart) {
    put("one/main.tf", BACKEND("s3", S3("one", "net")) A_LIST);
    put("two/main.tf", BACKEND("s3", S3("two", "net")) A_STRING);
    expect_reader(READ("net", "s3", S3("one", "net")) USE, AS_LIST);
    expect_reader(READ("net", "s3", S3("two", "net")) USE, AS_STRING);
    expect_reader(READ("net", "s3", S3("three", "net")) USE, AS_UNSEEN);
    expect_reader(ENV READ("net", "s3", S3("${var.env}", "net")) USE, AS_UNSEEN);
}

Test(remote_states, a_partly_unseen_address_is_matched_only_in_its_repository) {
    put("net/main.tf", BACKEND("s3", S3("b", "prod/net")) A_LIST);
    const char *partly_seen = ENV READ("net", "s3", S3("b", "${var.env}/net")) USE;
    expect_reader(partly_seen, AS_LIST);
    MUST("mkdir net/.git app/.git");
    expect_reader(partly_seen, AS_UNSEEN);
    expect_reader(READ("net", "s3", S3("b", "prod/net")) USE, AS_LIST);
}

Test(remote_states, one_root_writes_the_states_of_all_its_workspaces) {
    put("net/main.tf", BACKEND("s3", S3("b", "net")) A_LIST);
    put("here/main.tf", A_STRING);
    expect_reader(READ("net", "s3", S3("b", "env:/prod/net")) USE, AS_LIST);
    expect_reader(
        READ("net", "local", "path = \"../here/terraform.tfstate.d/prod/terraform.tfstate\"") USE,
        AS_STRING);
}

Test(remote_states, one_value_that_leads_out_of_the_tree_undoes_the_link) {
    put("net/main.tf", BACKEND("s3", S3("b", "prod/net")) A_LIST);
    put("app/prod.tfvars", "env = \"prod\"\n");
    const char *reader = ENV READ("net", "s3", S3("b", "${var.env}/net")) USE;
    expect_reader(reader, AS_LIST);
    put("app/test.tfvars", "env = \"test\"\n");
    expect_reader(reader, AS_UNSEEN);
}

Test(remote_states, a_path_through_an_unseen_folder_is_not_followed) {
    put("app/net/main.tf", A_LIST);
    expect_reader(ENV READ("net", "local", "path = \"${var.env}/../net/terraform.tfstate\"") USE,
                  AS_UNSEEN);
}

Test(remote_states, only_a_variable_file_that_is_named_for_it_configures_a_backend) {
    put("net/main.tf", BACKEND("s3", "") A_LIST);
    put("net/prod.tfvars", S3("b", "net"));
    expect_reader(READ("net", "s3", S3("b", "net")) USE, AS_UNSEEN);
    MUST("mv net/prod.tfvars net/backend.tfvars");
    expect_reader(READ("net", "s3", S3("b", "net")) USE, AS_LIST);
}

Test(remote_states, the_backend_that_init_remembered_counts) {
    put("net/main.tf", BACKEND("s3", "") A_LIST);
    put("net/.terraform/terraform.tfstate",
        "{\"version\": 3, \"backend\": {\"type\": \"s3\", "
        "\"config\": {\"bucket\": \"b\", \"key\": \"net\"}}, \"modules\": []}");
    expect_reader(READ("net", "s3", S3("b", "net")) USE, AS_LIST);
}

#define INCLUDE(path) "terragrunt = {\n  include {\n    path = \"" path "\"\n  }\n}\n"

Test(remote_states, a_unit_takes_its_state_from_the_file_that_it_includes) {
    put("live/terraform.tfvars",
        "terragrunt = {\n  remote_state {\n    backend = \"s3\"\n"
        "    config {\n" S3("b", "${path_relative_to_include()}") "\n    }\n  }\n}\n");
    put("live/other.tfvars", "terragrunt = {\n  iam_role = \"deploy\"\n}\n");
    put("live/net/main.tf", BACKEND("s3", "") A_LIST);
    put("live/net/terraform.tfvars", INCLUDE("../terraform.tfvars"));
    expect_reader(READ("net", "s3", S3("b", "net")) USE, AS_LIST);
    put("live/net/terraform.tfvars", INCLUDE("../other.tfvars"));
    expect_reader(READ("net", "s3", S3("b", "net")) USE, AS_UNSEEN);
}

Test(remote_states, an_output_that_is_missing_or_has_a_default_is_unseen) {
    put("net/main.tf", OLD_MODULE);
    expect_reader(READ_ROOT("net") USE, AS_UNSEEN);
    put("net/main.tf", A_LIST);
    expect_reader("data \"terraform_remote_state\" \"net\" {\n  backend = \"local\"\n"
                  "  config { path = \"../net/terraform.tfstate\" }\n"
                  "  defaults { ids = \"none\" }\n}\n" USE,
                  AS_UNSEEN);
}

Test(remote_states, a_broken_producer_or_state_does_not_stop_its_reader) {
    put("net/main.tf", A_LIST);
    put("net/broken.tf", BROKEN_MODULE);
    put("app/main.tf", READ_ROOT("net") USE);
    expect_part(expect_status(2, run("tfupgrade --diff .")).out, AS_UNSEEN);
    MUST("rm net/*.tf");
    put("net/terraform.tfstate", "{\"version\": 3, \"modules\": [");
    expect_reader(READ_ROOT("net") USE, AS_UNSEEN);
}

Test(remote_states, cycles_of_locals_and_of_calls_come_to_an_end) {
    put("net/main.tf", BACKEND("s3", S3("b", "net")) A_LIST);
    put("app/main.tf", "locals {\n  key = \"${local.key}${local.key}\"\n}\n" CALL("../a")
                           READ("net", "s3", S3("b", "${local.key}")) USE);
    put("a/main.tf", OLD_MODULE CALL("../b") READ_ROOT("net"));
    put("b/main.tf", OLD_MODULE CALL("../a"));
    expect_part(run("tfupgrade --diff .").out, AS_UNSEEN);
}

Test(remote_states, readers_are_taken_over_before_what_they_read) {
    put("app/main.tf", READ_ROOT("db") READ_ROOT("net"));
    put("db/main.tf", READ_ROOT("net"));
    put("web/main.tf", READ_ROOT("net"));
    put("net/main.tf", OLD_MODULE);
    put("alone/main.tf", OLD_MODULE);
    expect_text(MUST("tfupgrade --diff --format json . | "
                     "jq -c '.modules[] | [.path, .turn, .reads_state_of]'")
                    .out,
                "[\"alone\",null,null]\n"
                "[\"app\",1,[\"db\",\"net\"]]\n"
                "[\"db\",2,[\"net\"]]\n"
                "[\"net\",3,null]\n"
                "[\"web\",1,[\"net\"]]\n");
    expect_part(MUST("tfupgrade .").err, "each before those whose state it reads:\n"
                                         "   1. app\n"
                                         "      web\n"
                                         "   2. db\n"
                                         "   3. net\n\n");
    cr_expect_not(str_contains(MUST("tfupgrade .").err, "in this order"));
}

Test(remote_states, every_one_of_many_roots_is_linked) {
    put("net/main.tf", A_LIST);
    put("app/main.tf", READ_ROOT("net") USE);
    MUST("for i in $(seq 40); do cp -r app app$i; done; tfupgrade .");
    expect_text(MUST("cat app*/main.tf | grep -c 'value = data'").out, "41\n");
}

Test(remote_states, roots_that_read_each_other_go_together) {
    put("app/main.tf", READ_ROOT("net") USE);
    put("db/main.tf", READ_ROOT("net") USE A_STRING);
    put("net/main.tf", READ_ROOT("db") A_LIST);
    expect_part(MUST("tfupgrade .").err, "   1. app\n"
                                         "  Last, and together, since some read each other:\n"
                                         "      db\n"
                                         "      net\n\n");
}

Test(remote_states, a_module_whose_state_is_read_is_a_root) {
    put("net/main.tf", A_STRING "output \"open\" {\n  value = [true]\n}\n");
    expect_part(expect_status(3, run("tfupgrade --diff .")).err, "If this module is only ever");
    put("app/main.tf", READ_ROOT("net"));
    MUST("tfupgrade --diff .");
}
