/* The entries that a converted state gains for arguments that became resources. */
#include "tests/stages/state/support.h"

SANDBOX_SUITE(state_splits);

#define ADDED(type, fields)                                                                        \
    "[.resources[] | select(.type == \"" type "\") | .module as $m | .instances[] | [" fields "]]"

#define BUCKETS                                                                                    \
    "variable 'policy' {}\n"                                                                       \
    "resource 'aws_s3_bucket' 'b' {\n  count = 2\n}\n"                                             \
    "resource 'aws_s3_bucket_policy' 'b' {\n  count = var.policy != null ? 2 : 0\n"                \
    "  bucket = aws_s3_bucket.b[count.index].id\n  policy = var.policy\n}\n"

static void put_root(const char *code) {
    put_quoted("root/versions.tf", "terraform {\n  required_version = '>= 1.7'\n}\n");
    put_quoted("root/main.tf", code);
    MUST("rm -f old.upgraded.tfstate");
}

/* `instances` are those of one resource in module.m. */
static void put_state(const char *type, const char *instances, const char *others) {
    put_quoted("old.tfstate", str_format(&sandbox_arena,
                                         "{'version': 4, 'resources': [{'module': 'module.m', "
                                         "'mode': 'managed', 'type': '%s', 'name': 'b', "
                                         "'instances': [%s]}%s]}",
                                         type, instances, others)
                                  .data);
}

static void put_buckets(const char *others) {
    put_quoted("root/m/main.tf", BUCKETS);
    put_state("aws_s3_bucket",
              "{'index_key': 0, 'attributes': {'id': 'x', 'policy': 'P'}}, "
              "{'index_key': 1, 'attributes': {'id': 'y', 'policy': 'Q'}}",
              others);
}

#define POLICIES ADDED("aws_s3_bucket_policy", "$m, .index_key, .attributes.id, .attributes.policy")

Test(state_splits, an_entry_is_added_only_where_the_call_makes_the_instance) {
    put_buckets("");
    put_root("module 'm' {\n  source = './m'\n  policy = 'P'\n}\n");
    MUST(CONVERT);
    expect_query(POLICIES, "[['module.m',0,'x','P'],['module.m',1,'y','Q']]");

    put_root("module 'm' {\n  source = './m'\n  policy = null\n}\n");
    MUST(CONVERT);
    expect_query(POLICIES, "[]");

    put_root("variable 'p' {}\nmodule 'm' {\n  source = './m'\n  policy = var.p\n}\n");
    expect_part(expect_status(3, run(CONVERT)).err,
                "module.m.aws_s3_bucket_policy.b: it gets no entry");
    expect_query(POLICIES, "[]");
}

Test(state_splits, what_another_resource_manages_is_left_to_it) {
    put_buckets(", {'mode': 'managed', 'type': 'aws_s3_bucket_policy', 'name': 'own', "
                "'instances': [{'attributes': {'id': 'x'}}]}");
    put_root("module 'm' {\n  source = './m'\n  policy = 'P'\n}\n");
    MUST(CONVERT);
    expect_query(POLICIES, "[['module.m',1,'y','Q'],[null,null,'x',null]]");
}

Test(state_splits, a_resource_that_no_split_made_gets_no_entry) {
    put_buckets("");
    put_quoted("root/m/main.tf", "variable 'n' {}\nresource 'aws_s3_bucket' 'b' {\n  count = 2\n}\n"
                                 "resource 'aws_s3_bucket_policy' 'b' {\n  count = var.n\n"
                                 "  bucket = aws_s3_bucket.b[0].id\n  policy = 'P'\n}\n");
    put_root("module 'm' {\n  source = './m'\n  n = 0\n}\n");
    MUST(CONVERT);
    expect_query(POLICIES, "[]");
}

#define POOL "azurerm_network_interface_backend_address_pool_association"

Test(state_splits, an_item_gets_an_entry_only_if_its_position_is_known) {
    put_quoted("root/m/main.tf",
               "variable 'ids' {}\n"
               "resource 'azurerm_network_interface' 'b' {\n  ip_configuration {}\n}\n"
               "resource '" POOL "' 'b' {\n  count = length(var.ids)\n"
               "  network_interface_id = azurerm_network_interface.b.id\n"
               "  backend_address_pool_id = tolist(var.ids)[count.index]\n}\n");
    const char *root = "variable 'ids' {}\nmodule 'm' {\n  source = './m'\n  ids = var.ids\n}\n";
    put_root(root);
    put_state("azurerm_network_interface",
              "{'attributes': {'id': 'nic', 'ip_configuration': [{'name': 'a', "
              "'load_balancer_backend_address_pools_ids': ['p']}]}}",
              "");
    MUST(CONVERT);
    expect_query(ADDED(POOL, ".index_key, .attributes.id, .attributes.backend_address_pool_id"),
                 "[[0,'nic/ipConfigurations/a|p','p']]");

    put_root(root);
    put_state("azurerm_network_interface",
              "{'attributes': {'id': 'nic', 'ip_configuration': [{'name': 'a', "
              "'load_balancer_backend_address_pools_ids': ['p', 'q']}]}}",
              "");
    expect_part(expect_status(3, run(CONVERT)).err,
                "the state does not keep the order of its list");
    expect_query(ADDED(POOL, ".index_key"), "[]");
}

Test(state_splits, the_services_of_a_project_take_the_place_of_their_list) {
    put_quoted("root/m/main.tf", "resource 'google_project_service' 'b' {\n"
                                 "  for_each = toset(['dns', 'iam'])\n  service = each.value\n}\n");
    put_root("module 'm' {\n  source = './m'\n}\n");
    put_state("google_project_services",
              "{'attributes': {'id': 'shop', 'project': 'shop', 'services': ['iam', 'dns']}}", "");
    MUST(CONVERT);
    expect_query("[.resources[] | .type, (.instances[] | .index_key, .attributes.id)]",
                 "['google_project_service','iam','shop/iam','dns','shop/dns']");
}
