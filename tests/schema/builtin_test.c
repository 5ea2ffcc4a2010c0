#include "schema/layout.h"
#include "tests/schema/describe.h"

#include <criterion/criterion.h>

static Arena arena;

static void free_arena(void) {
    arena_free(&arena);
}

TestSuite(schema_builtin, .fini = free_arena);

static void expect_field(SchemaSubject subject, const char *name, const char *field,
                         const char *expected) {
    const Schema *schema = schema_field(schema_find(NULL, subject, str_of(name)), str_of(field));
    const char *actual = schema_describe(&arena, schema);
    cr_expect_str_eq(actual, expected, "%s.%s is %s", name, field, actual);
}

Test(schema_builtin, tells_maps_from_blocks) {
    expect_field(SCHEMA_RESOURCE, "aws_instance", "tags", "map of string");
    expect_field(SCHEMA_RESOURCE, "aws_instance", "timeouts",
                 "block {create: string, delete: string, update: string}");
    expect_field(SCHEMA_RESOURCE, "aws_instance", "credit_specification",
                 "block single list of {cpu_credits: string}");
    expect_field(SCHEMA_RESOURCE, "aws_dynamodb_table", "attribute",
                 "block required set of {name: required string, type: required string}");
}

Test(schema_builtin, knows_who_sets_an_attribute) {
    expect_field(SCHEMA_RESOURCE, "aws_instance", "ami", "required string");
    expect_field(SCHEMA_RESOURCE, "aws_instance", "arn", "read-only string");
    expect_field(SCHEMA_RESOURCE, "aws_instance", "private_ip", "string");
    expect_field(SCHEMA_DATA, "aws_subnet_ids", "ids", "read-only set of string");
}

Test(schema_builtin, keeps_the_fields_of_an_attribute_that_holds_objects) {
    expect_field(SCHEMA_RESOURCE, "aws_security_group", "ingress",
                 "set of {cidr_blocks: list of string, description: string, from_port: number, "
                 "ipv6_cidr_blocks: list of string, prefix_list_ids: list of string, "
                 "protocol: string, security_groups: set of string, self: bool, to_port: number}");
}

Test(schema_builtin, has_what_terraform_itself_provides) {
    expect_field(SCHEMA_DATA, "terraform_remote_state", "outputs", "read-only any");
    expect_field(SCHEMA_DATA, "terraform_remote_state", "config", "any");
    expect_field(SCHEMA_CORE, "connection", "host", "required string");
    expect_field(SCHEMA_PROVISIONER, "local-exec", "environment", "map of string");
    expect_field(SCHEMA_PROVISIONER, "remote-exec", "inline", "list of string");
    expect_field(SCHEMA_BACKEND, "remote", "workspaces", "block {name: string, prefix: string}");
    expect_field(SCHEMA_BACKEND, "s3", "encrypt", "bool");
    expect_field(SCHEMA_BACKEND, "azure", "use_msi", "bool");
}

static void expect_all(SchemaSubject subject, Str names) {
    while (names.size) {
        Str name = str_cut(&names, ' ');
        cr_expect_eq(schema_kind(schema_find(NULL, subject, name)), SCHEMA_OBJECT, "%.*s",
                     STR_ARG(name));
    }
}

Test(schema_builtin, has_every_provider_provisioner_and_backend) {
    expect_all(SCHEMA_PROVIDER,
               STR("archive aws azuread azurerm cloudflare datadog digitalocean dns docker "
                   "external github gitlab google google-beta helm heroku http kubernetes local "
                   "null openstack pagerduty random template terraform time tls vault"));
    expect_all(SCHEMA_PROVISIONER,
               STR("chef file habitat local-exec puppet remote-exec salt-masterless"));
    expect_all(SCHEMA_BACKEND, STR("artifactory atlas azure azurerm consul cos etcd etcdv3 gcs "
                                   "http inmem local manta oss pg remote s3 swift"));
}

Test(schema_builtin, stores_equal_subtrees_once) {
    const Schema *google = schema_find(NULL, SCHEMA_PROVIDER, STR("google"));
    const Schema *beta = schema_find(NULL, SCHEMA_PROVIDER, STR("google-beta"));
    cr_assert_not_null(schema_field(google, STR("project")));
    cr_expect_eq(schema_field(beta, STR("project")), schema_field(google, STR("project")));
}

static size_t count_found_fields(const Schema *schema) {
    size_t found = schema_item(schema) ? count_found_fields(schema_item(schema)) : 0;
    for (size_t i = 0; i < schema_field_count(schema); i++) {
        const Schema *field = schema_field_at(schema, i);
        if (schema_field(schema, schema_name(field)) != field) {
            cr_assert_fail("%.*s is not found", STR_ARG(schema_name(field)));
        }
        found += 1 + count_found_fields(field);
    }
    return found;
}

/* Some types of later releases nest so deep that they have millions of paths. */
Test(schema_builtin, finds_every_field_by_its_name) {
    cr_expect_gt(count_found_fields(schema_history(STR("aws")).releases[0].subjects), 0);
}

static void expect_entries_found(Str provider, SchemaRelease release) {
    for (SchemaSubject subject = SCHEMA_PROVIDER; subject <= SCHEMA_CORE; subject++) {
        const Schema *entries = schemas_in_release(release, subject);
        for (size_t i = 0; i < schema_field_count(entries); i++) {
            Str name = schema_name(schema_field_at(entries, i));
            if (!str_equal(provider_of_subject(subject, name), provider)) {
                cr_assert_fail("%.*s is not found", STR_ARG(name));
            }
        }
    }
}

/* A type that does not start with its provider's name would be lost. */
Test(schema_builtin, finds_every_entry_of_every_release) {
    const Schema *providers = schema_builtin_providers();
    cr_assert_gt(schema_field_count(providers), 0);
    for (size_t i = 0; i < schema_field_count(providers); i++) {
        const Schema *provider = schema_field_at(providers, i);
        SchemaHistory history = schema_history(schema_name(provider));
        cr_expect_eq(history.count, schema_field_count(provider));
        for (size_t j = 0; j < history.count; j++) {
            expect_entries_found(schema_name(provider), history.releases[j]);
        }
    }
}

Test(schema_builtin, finds_nothing_by_a_near_name) {
    cr_expect_null(schema_find(NULL, SCHEMA_RESOURCE, STR("aws_instanc")));
    cr_expect_null(schema_find(NULL, SCHEMA_RESOURCE, STR("aws_instances")));
    cr_expect_null(schema_find(NULL, SCHEMA_RESOURCE, (Str){0}));
    cr_expect_null(schema_find(NULL, SCHEMA_DATA, STR("null_resource")));
    expect_field(SCHEMA_RESOURCE, "aws_instance", "tag", "unknown");
}

Test(schema_builtin, keeps_items_and_fields_apart) {
    const Schema *instance = schema_find(NULL, SCHEMA_RESOURCE, STR("aws_instance"));
    const Schema *tags = schema_field(instance, STR("tags"));
    cr_expect_null(schema_item(instance));
    cr_expect_null(schema_field_at(instance, schema_field_count(instance)));
    cr_expect_eq(schema_field_count(tags), 0);
    cr_expect_null(schema_field(tags, STR("")));
}

Test(schema_builtin, takes_null_as_unknown) {
    cr_expect_eq(schema_kind(NULL), SCHEMA_ANY);
    cr_expect_not(schema_has(NULL, SCHEMA_BLOCK));
    cr_expect_eq(schema_name(NULL).size, 0);
    cr_expect_null(schema_item(NULL));
    cr_expect_null(schema_field(NULL, STR("id")));
    cr_expect_null(schema_field_at(NULL, 0));
}
