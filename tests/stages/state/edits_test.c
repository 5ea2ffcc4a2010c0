/* What a converted state gains for today's providers, where the code asks for them. */
#include "tests/stages/state/support.h"

SANDBOX_SUITE(state_edits);

/* printf KEY | sha1sum */
#define HASH_OF_KEY "dd65c1b4b3e66e765523873bd29cf5d6d6838189"

static void put_code(const char *provider, const char *constraint, const char *resources) {
    put_quoted("root/main.tf",
               str_format(&sandbox_arena,
                          "terraform {\n  required_version = '>= 1.0'\n  required_providers {\n"
                          "    %s = { source = 'hashicorp/%s', version = '%s' }\n  }\n}\n%s",
                          provider, provider, constraint, resources)
                   .data);
    MUST("rm -f old.upgraded.tfstate");
}

static void put_request(const char *constraint, const char *key) {
    put_code("tls", constraint,
             str_format(&sandbox_arena,
                        "resource 'tls_private_key' 'a' {}\n"
                        "resource 'tls_cert_request' 'a' {\n  private_key_pem = %s\n}\n",
                        key)
                 .data);
    put_quoted("old.tfstate",
               "{'version': 3, 'modules': [{'path': ['root'], 'resources': {"
               "'tls_cert_request.a': {'primary': {'attributes': {'private_key_pem': '" HASH_OF_KEY
               "'}}}, 'tls_private_key.a': {'primary': {'attributes': "
               "{'private_key_pem': 'KEY\\n'}}}}}]}");
}

#define STORED_KEY "[.resources[0].instances[0].attributes.private_key_pem]"

Test(state_edits, a_pem_is_restored_only_where_the_code_passes_it_on_untouched) {
    put_request("~> 4.0", "tls_private_key.a.private_key_pem");
    MUST(CONVERT);
    expect_query(STORED_KEY, "['KEY\\n']");

    put_request("~> 4.0", "file('key.pem')");
    put("root/key.pem", "KEY\r\n");
    MUST(CONVERT);
    expect_query(STORED_KEY, "['KEY\\r\\n']");

    put_request("~> 4.0", "chomp(tls_private_key.a.private_key_pem)");
    expect_part(MUST(CONVERT).err, "tls_cert_request.a: the state has only a hash");
    expect_query(STORED_KEY, "['" HASH_OF_KEY "']");
}

Test(state_edits, an_old_provider_keeps_its_hash) {
    put_request("~> 2.2", "tls_private_key.a.private_key_pem");
    MUST(CONVERT);
    expect_query(STORED_KEY, "['" HASH_OF_KEY "']");
}

#define STORED_PREFIX "[.resources[0].instances[0].attributes.prefix]"

static void put_prefix(const char *expression, const char *stored) {
    put_code("random", "~> 3.9",
             str_format(&sandbox_arena,
                        "variable 'blank' {\n  default = ''\n}\n"
                        "variable 'unset' {\n  default = null\n}\nvariable 'given' {}\n"
                        "resource 'random_id' 'a' {\n  %s\n}\n",
                        expression)
                 .data);
    put_quoted("old.tfstate",
               str_format(&sandbox_arena,
                          "{'version': 4, 'terraform_version': '1.5.7', 'resources': [{'mode': "
                          "'managed', 'type': 'random_id', 'name': 'a', 'instances': "
                          "[{'attributes': {'prefix': %s}}]}]}",
                          stored)
                   .data);
}

static void expect_prefix(const char *expression, const char *stored, const char *expected) {
    put_prefix(expression, stored);
    MUST(CONVERT);
    expect_query(STORED_PREFIX, expected);
}

Test(state_edits, an_empty_value_in_a_later_state_follows_the_code) {
    expect_prefix("", "''", "[null]");
    expect_prefix("prefix = var.blank", "null", "['']");
    expect_prefix("prefix = lower(var.given)", "null", "['']");
    expect_prefix("prefix = var.unset", "''", "[null]");
    expect_prefix("prefix = var.blank != '' ? var.blank : null", "''", "[null]");
    expect_prefix("prefix = var.given.optional", "null", "[null]");
    expect_prefix("prefix = var.blank", "'kept'", "['kept']");
}

/* The code is on today's provider already, so it is too late to rewrite it. */
Test(state_edits, a_value_that_may_be_null_or_empty_gets_a_todo) {
    put_prefix("prefix = var.given ? var.blank : var.unset", "null");
    Ran result = expect_status(3, run(CONVERT));
    expect_query(STORED_PREFIX, "[null]");
    expect_part(result.err, "does not show whether its prefix is null or empty");
}

Test(state_edits, only_unseen_code_with_an_unset_argument_gets_a_todo) {
    put_code("random", "~> 3.9", "module 'far' {\n  source = 'acme/far/aws'\n}\n");
    put_quoted("old.tfstate",
               "{'version': 3, 'modules': [{'path': ['root', 'far'], 'resources': {"
               "'random_id.a': {'primary': {'attributes': {'byte_length': '2'}}}, "
               "'random_uuid.b': {'primary': {'attributes': {'id': 'x', 'result': 'x'}}}}}]}");
    Ran result = expect_status(3, run(CONVERT));
    expect_part(result.err, "todo: module.far.random_id.a: its code is not found");
    cr_expect(!str_contains(result.err, "random_uuid"));
}

static void expect_protection(const char *setting, const char *expected) {
    put_code("google", "~> 7.33",
             str_format(&sandbox_arena, "resource 'google_folder' 'a' {\n  %s\n}\n", setting).data);
    put_quoted("old.tfstate",
               "{'version': 3, 'modules': [{'path': ['root'], 'resources': {"
               "'google_folder.a': {'primary': {'attributes': {'display_name': 'a'}}}}}]}");
    MUST(CONVERT);
    expect_query("[.resources[0].instances[0].attributes.deletion_protection]", expected);
}

Test(state_edits, an_old_default_that_the_code_spells_out_is_stored) {
    expect_protection("deletion_protection = false", "[false]");
    expect_protection("deletion_protection = true", "[null]");
    expect_protection("", "[null]");
}
