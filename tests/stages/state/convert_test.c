/* The converted state: when and how it is written, and what it carries over. */
#include "tests/stages/state/support.h"

SANDBOX_SUITE(convert);

#define COPY_EXAMPLE                                                                               \
    "cp -r \"$SOURCE/golden/state/state-carried-over/in\" root; chmod -R u+w root; "               \
    "mv root/prod.tfstate old.tfstate"

Test(convert, the_file_is_private_and_replaces_no_other) {
    MUST(COPY_EXAMPLE "; cp old.tfstate before");
    expect_part(MUST(CONVERT " --diff").err, "old.upgraded.tfstate, for the root root");
    expect_status(1, run(CONVERT " --check"));
    MUST("test ! -e old.upgraded.tfstate");
    expect_part(MUST(CONVERT " --format json").out,
                "\"converted_states\":[\"old.upgraded.tfstate\"]");
    expect_text(MUST("stat -c %%a old.upgraded.tfstate").out, "600\n");
    MUST(CONVERT "; cmp before old.tfstate");
    put("old.upgraded.tfstate", "mine");
    expect_part(expect_status(2, run(CONVERT)).err, "this file is in the way");
    expect_file("old.upgraded.tfstate", "mine");
    expect_text(MUST("ls -A").out, "before\nold.tfstate\nold.upgraded.tfstate\nroot\n");
}

Test(convert, a_failed_write_leaves_no_part_of_it) {
    MUST(COPY_EXAMPLE "; " CONVERT "; rm old.upgraded.tfstate");
    Ran ran = run("ulimit -f 2; " CONVERT " --quiet");
    expect_part(expect_status(2, ran).err, "cannot write the converted state");
    expect_text(MUST("ls -A").out, "old.tfstate\nroot\n");
}

Test(convert, a_state_can_follow_the_code_later) {
    MUST(COPY_EXAMPLE "; " CONVERT "; mv old.upgraded.tfstate at-once; cp -r root upgraded");
    expect_part(MUST(CONVERT).err, "terraform state push FILE");
    MUST("cmp at-once old.upgraded.tfstate");
    expect_same_trees("root", "upgraded");
}

Test(convert, nothing_is_converted_for_0_12_a_pipe_or_a_refused_root) {
    MUST(COPY_EXAMPLE);
    expect_part(expect_status(2, run("tfupgrade --diff --state old.tfstate root")).err, "state mv");
    Ran piped = run("tfupgrade --diff --to 1 --state - root <old.tfstate");
    expect_part(expect_status(2, piped).err, "a state from a pipe is not converted");
    put("root/child/inner/broken.tf", BROKEN_MODULE);
    expect_status(2, run(CONVERT));
    expect_text(MUST("ls -A").out, "old.tfstate\nroot\n");
}

Test(convert, objects_keep_their_status_and_private_data) {
    put_quoted("root/main.tf", "resource 'aws_vpc' 'a' {\n  cidr_block = '10.0.0.0/8'\n}\n"
                               "resource 'aws_eip' 'a' {\n  timeouts {\n    read = '1m'\n  }\n}\n");
    put_quoted(
        "old.tfstate",
        "{'version': 3, 'serial': 41, 'lineage': 'x', 'modules': [{'path': ['root'], "
        "'resources': {'aws_vpc.a': {'provider': 'aws.east', 'primary': {'id': 'new', "
        "'tainted': true, 'meta': {'schema_version': '1', 'k': {'create': 600000000000}}}, "
        "'deposed': [{'id': 'old', 'meta': {'schema_version': '1'}}]}, "
        "'aws_eip.a': {'depends_on': ['aws_vpc.a.*', 'local.x'], 'primary': {'id': 'e'}}, "
        "'aws_eip.gone': {'primary': {'id': 'g'}}, 'data.aws_ami.gone': {'primary': {}}}}]}");
    MUST(CONVERT);
    expect_query("[.serial, .lineage, [.resources[].name]]", "[42,'x',['a','a','gone']]");
    expect_query(".resources[0].provider", "provider['registry.terraform.io/hashicorp/aws'].east");
    expect_query(".resources[0].instances[] | [.attributes.id, .status, .deposed, .schema_version]",
                 "['new','tainted',null,1]['old',null,'00000001',1]");
    expect_query(".resources[0].instances[0].private | @base64d", "{'k':{'create': 600000000000}}");
    expect_query(".resources[1].instances[0] | [.dependencies, .attributes.timeouts.read]",
                 "[['aws_vpc.a'],'1m']");
}

Test(convert, what_cannot_be_converted_stays_flat) {
    put_quoted("root/main.tf",
               "terraform {\n  required_version = '>= 1.0'\n  required_providers {\n"
               "    acme = { source = 'Example.com/Us/acme' }\n  }\n}\n"
               "resource 'acme_thing' 'a' {}\nresource 'aws_vpc' 'a' {}\n");
    put_quoted("old.tfstate",
               "{'version': 4, 'serial': 1, 'check_results': null, 'resources': ["
               "{'mode': 'managed', 'type': 'acme_thing', 'name': 'a', "
               "'provider': 'provider[\\'registry.opentofu.org/-/acme\\']', 'instances': "
               "[{'private': 'e30=', 'attributes_flat': {'id': 'canary', 'l.#': '0'}}]}, "
               "{'mode': 'managed', 'type': 'aws_vpc', 'name': 'a', 'provider': 'provider.aws', "
               "'instances': [{'schema_version': 0, 'attributes_flat': {'id': 'canary'}}]}]}");
    Str messages = MUST(CONVERT).err;
    expect_part(messages, "acme_thing.a: there is no schema for its type");
    expect_part(messages, "aws_vpc.a: an older provider stored it");
    cr_assert(!str_contains(messages, "canary"));
    expect_query("has(\"check_results\")", "true");
    expect_query(".resources[0].provider", "provider['example.com/us/acme']");
    expect_query(".resources[].instances[0] | [.attributes_flat, .private]",
                 "[{'id':'canary','l.#':'0'},'e30='][{'id':'canary'},null]");
}

Test(convert, a_resource_that_feeds_a_module_does_not_depend_on_all_of_it) {
    put_quoted("root/m/main.tf", "variable 'in' {}\nresource 'null_resource' 'b' {}\n"
                                 "output 'out' {\n  value = 'x'\n}\n");
    put_quoted("root/main.tf",
               "module 'm' {\n  source = './m'\n  in = '${null_resource.a.id}'\n}\n"
               "resource 'null_resource' 'a' {\n  triggers {\n    k = '${module.m.out}'\n  }\n}\n");
    put_quoted("old.tfstate",
               "{'version': 3, 'modules': [{'path': ['root'], 'resources': {'null_resource.a': "
               "{'depends_on': ['module.m'], 'primary': {'id': '1'}}}}, {'path': ['root', 'm'], "
               "'resources': {'null_resource.b': {'primary': {'id': '2'}}}}]}");
    MUST(CONVERT);
    expect_query("[.resources[].instances[].dependencies]", "[null,null]");
}

Test(convert, a_terragrunt_unit_goes_by_its_source_before_and_after_the_upgrade) {
    put_quoted("root/code/main.tf", "resource 'null_resource' '1a' {\n  count = 1\n}\n"
                                    "data 'template_file' 'a' {\n  template = 'x'\n}\n");
    put_quoted("root/live/terraform.tfvars",
               "terragrunt = {\n  terraform {\n    source = '..//code'\n  }\n}\n");
    put_quoted("old.tfstate", "{'version': 3, 'modules': [{'path': ['root'], 'resources': {"
                              "'null_resource.1a': {'primary': {'id': '1'}}, "
                              "'data.template_file.a': {'primary': {'id': '2'}}}}]}");
    for (int round = 0; round < 2; round++) {
        MUST("rm -f old.upgraded.tfstate; " CONVERT "; test -e root/live/terragrunt.hcl");
        expect_query("[.resources[] | .name, .instances[0].index_key]", "['_1a',0]");
    }
}
