/* The steps at the end of the summary, which are for each root. */
#include "tests/cli/sandbox.h"

SANDBOX_SUITE(steps);

#define RESOURCE(type) "resource \"" type "\" \"a\" {\n  count = \"${1}\"\n}\n"
#define LOCAL_CALL(source) "module \"m\" {\n  source = \"" source "\"\n}\n"
#define TO_1 "tfupgrade --to 1 --from 0.11 "
/* Each group's roots and providers. */
#define OUTLINE " 2>&1 | grep -oP '(?<=- In ).*(?=, with)|(?<=-/)\\w+' | xargs -d '\\n'"

Test(steps, a_root_has_its_own_providers_and_those_of_the_modules_below_it) {
    put("a/main.tf", RESOURCE("null_resource"));
    put("b/main.tf", LOCAL_CALL("../middle") RESOURCE("tls_private_key"));
    put("c/main.tf", RESOURCE("null_resource"));
    put("middle/main.tf", LOCAL_CALL("../leaf"));
    put("leaf/main.tf", RESOURCE("random_pet") RESOURCE("tls_private_key"));
    put("modules/unused/main.tf", RESOURCE("local_file"));
    expect_text(run(TO_1 "--check --format json | jq -r '.modules[1].commands[]'").out,
                "terraform state replace-provider -- -/random hashicorp/random\n"
                "terraform state replace-provider -- -/tls hashicorp/tls\n");
    expect_text(run(TO_1 OUTLINE).out, "a and c null b random tls\n");
}

Test(steps, a_root_that_nothing_changes_has_none) {
    put("done/main.tf", RESOURCE("null_resource"));
    MUST(TO_1);
    put("new/main.tf", RESOURCE("random_pet"));
    expect_text(run(TO_1 OUTLINE).out, "new random\n");
}

Test(steps, many_roots_take_few_lines) {
    put("r1/main.tf", RESOURCE("null_resource"));
    MUST("for i in {2..50}; do cp -r r1 r$i; done");
    Str all = run(TO_1 "--check --verbose --format markdown").out;
    expect_part(all, "`r50`");
    Str summary = MUST(TO_1).err;
    expect_part(summary, "In r1, r10, r11, r12, r13, r14, r15, r16, r17, r18 and 40 more, with");
    cr_assert_lt(summary.size, 1000);
}

Test(steps, no_command_is_lost_where_groups_are_many) {
    const char *providers[] = {"archive", "aws",   "consul", "dns",    "external", "google",
                               "http",    "local", "null",   "random", "tls"};
    for (size_t i = 0; i < COUNT_OF(providers); i++) {
        put(str_format(&sandbox_arena, "r%02zu/main.tf", i).data,
            str_format(&sandbox_arena, "provider \"%s\" {}\n", providers[i]).data);
    }
    expect_part(run(TO_1 OUTLINE).out, "r07 local r08, r09 and r10 null random tls\n");
}

Test(steps, a_terragrunt_unit_has_the_providers_of_its_source) {
    put("live/app/terraform.tfvars",
        "terragrunt = {\n  terraform {\n    source = \"../../code\"\n  }\n}\n");
    put("code/main.tf", RESOURCE("null_resource"));
    Str summary = MUST(TO_1).err;
    expect_part(summary, "  - In live/app, with today's Terraform and Terragrunt:\n");
    expect_part(summary, "      terragrunt run --no-auto-init -- state replace-provider "
                         "registry.terraform.io/-/null hashicorp/null\n");
}

Test(steps, a_changed_backend_is_reconfigured) {
    put("a/main.tf", "terraform {\n  backend \"gcs\" {\n    project = \"t\"\n  }\n}\n");
    expect_part(MUST("tfupgrade").err, "0.12.31:\n      terraform init -reconfigure\n");
}

Test(steps, what_no_file_can_hold_is_a_step) {
    put("root/main.tf", CALL("../child"));
    put("child/main.tf", OLD_MODULE);
    expect_part(MUST("tfupgrade root").err, "\n  - For child: Run tfupgrade on that module too");
}

Test(steps, a_called_module_with_a_backend_is_a_root_too) {
    put("caller/main.tf", LOCAL_CALL("../stored"));
    put("stored/main.tf", "terraform {\n  backend \"local\" {}\n}\n" RESOURCE(
                              "tls_private_key") "output \"key\" {\n  value = "
                                                 "\"${tls_private_key.a.0.private_key_pem}\"\n}\n");
    expect_text(run(TO_1 OUTLINE).out, "caller and stored tls\n");
    MUST("grep -q 'sensitive = true' stored/main.tf");
}

Test(steps, a_refused_module_raises_no_provider) {
    const char *raised = "Providers raised to their newest releases:\n  aws ";
    put("good/main.tf", "resource \"aws_vpc\" \"a\" {\n  count = 1 + 1\n}\n");
    expect_part(MUST("tfupgrade --to latest good").err, raised);
    /* The name is refused only when the file is printed, after the rules have run. */
    put("bad/main.tf", "resource \"aws_vpc\" \"a\" {\n  count = 1 + 1\n  \"a b\" = 1\n}\n");
    cr_assert_not(str_contains(expect_status(2, run("tfupgrade --to latest bad")).err, raised));
}
