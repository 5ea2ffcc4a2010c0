/* Connection blocks without a host, which the provider of the machine used to fill in. */
#include "rewrite/rule.h"

#include "rewrite/items.h"
#include "rewrite/questions.h"

static const struct {
    const char *types;
    const char *host;
} hosts[] = {
    {"aws_instance aws_spot_instance_request", "coalesce(self.public_ip, self.private_ip)"},
    {"azure_instance", "coalesce(self.vip_address, self.ip_address)"},
    {"brightbox_server", "coalesce(self.public_hostname, self.ipv6_hostname, self.fqdn)"},
    {"cloudscale_server",
     "[for nic in self.interfaces : nic.addresses[0].address if nic.type == \"public\"][0]"},
    {"cloudstack_instance", "self.ip_address"},
    {"digitalocean_droplet hcloud_server", "self.ipv4_address"},
    {"flexibleengine_compute_bms_server_v2 flexibleengine_compute_instance_v2 "
     "huaweicloud_compute_instance_v2 "
     "openstack_compute_instance_v2 opentelekomcloud_compute_bms_server_v2 "
     "opentelekomcloud_compute_instance_v2 "
     "telefonicaopencloud_compute_bms_server_v2 telefonicaopencloud_compute_instance_v2",
     "coalesce(self.access_ip_v4, self.access_ip_v6)"},
    {"google_compute_instance", "try(self.network_interface[0].access_config[0].nat_ip, "
                                "self.network_interface[0].network_ip)"},
    {"linode_instance", "self.ip_address"},
    {"oneandone_baremetal_server oneandone_server", "self.ips[0].ip"},
    {"packet_device", "self.access_public_ipv4"},
    {"profitbricks_server", "self.primary_ip"},
    {"scaleway_server", "self.public_ip"},
    {"triton_machine", "self.primaryip"},
    {"vsphere_virtual_machine", "self.default_ip_address"},
    {"yandex_compute_instance",
     "coalesce(self.network_interface[0].nat_ip_address, self.network_interface[0].ip_address)"},
};

static bool sets(const Node *connection, const char *name) {
    return object_find(item_value(connection), name) != NULL;
}

static void supply_host(Rewrite *rw, const Node *resource, Node *connection, bool connects) {
    for (size_t i = 0; i < COUNT_OF(hosts); i++) {
        if (str_among(block_label(resource, 0), hosts[i].types)) {
            add_attribute(rw, connection, "host", hosts[i].host);
            if (!sets(connection, "type")) {
                add_attribute(rw, connection, "type", "\"ssh\"");
            }
            return;
        }
    }
    const Node *host = add_attribute(rw, connection, "host", "\"\"");
    if (connects) {
        tell(rw, LEVEL_TODO, host, "Set it to the address of the machine.",
             "0.12 needs a host for this connection, and no longer takes one from the provider");
    }
}

static bool is_provisioner(const Node *item) {
    return item->kind == NODE_BLOCK && item_is(item, "provisioner");
}

static bool is_remote(const Node *provisioner) {
    return !str_is(block_label(provisioner, 0), "local-exec");
}

static bool lacks_host(const Node *connection) {
    return node_is(connection, NODE_BLOCK) && !sets(connection, "host");
}

/* Whether a provisioner connects by the host of the resource's own connection. */
static bool uses_shared_host(const Node *resource) {
    FOR_CHILDREN (item, item_value(resource)) {
        if (is_provisioner(item) && is_remote(item) &&
            !sets(block_item(item, "connection"), "host")) {
            return true;
        }
    }
    return false;
}

static void supply_own_host(Rewrite *rw, const Node *resource, Node *provisioner) {
    Node *connection = block_item(provisioner, "connection");
    if (!connection && is_remote(provisioner)) {
        connection = node_new_block(rw->arena, STR("connection"), (Str){0}, provisioner);
        body_append(item_value(provisioner), connection, true);
    }
    if (lacks_host(connection)) {
        supply_host(rw, resource, connection, is_remote(provisioner));
    }
}

/* A connection directly in the resource serves all its provisioners. */
static void supply_hosts(Rewrite *rw, Node *resource) {
    if (!item_is(resource, "resource")) {
        return;
    }
    Node *shared = block_item(resource, "connection");
    if (lacks_host(shared)) {
        supply_host(rw, resource, shared, uses_shared_host(resource));
    }
    if (shared) {
        return;
    }
    FOR_CHILDREN (item, item_value(resource)) {
        if (is_provisioner(item)) {
            supply_own_host(rw, resource, item);
        }
    }
}

const Rule RULE_CONNECTION_HOSTS = {
    .doc = {.name = "connection-hosts",
            .applies = TO_0_11,
            .summary = "Gives connections the host that providers used to supply",
            .reason = "In 0.11 a provider filled in the host and type of a connection to its own "
                      "machines. 0.12 requires a host in the configuration. Where no provider "
                      "supplied one and a provisioner connects, a TODO asks for it.",
            .before = "resource \"aws_instance\" \"web\" {\n"
                      "  provisioner \"remote-exec\" {\n"
                      "    inline = [\"uptime\"]\n"
                      "  }\n"
                      "}",
            .after = "resource \"aws_instance\" \"web\" {\n"
                     "  provisioner \"remote-exec\" {\n"
                     "    inline = [\"uptime\"]\n"
                     "\n"
                     "    connection {\n"
                     "      host = coalesce(self.public_ip, self.private_ip)\n"
                     "      type = \"ssh\"\n"
                     "    }\n"
                     "  }\n"
                     "}"},
    .declaration = supply_hosts,
};
