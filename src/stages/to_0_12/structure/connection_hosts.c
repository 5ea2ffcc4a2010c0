/* Connection blocks without a host, which the provider of the machine used to fill in. */
#include "rewrite/rule.h"

#include "rewrite/items.h"
#include "rewrite/questions.h"
#include "schema/facts.h"

static bool sets(const Node *connection, const char *name) {
    return object_find(item_value(connection), name) != NULL;
}

static void supply_host(Rewrite *rw, const Node *resource, Node *connection, bool connects) {
    const char *known = fact_text(&FACTS_CONNECTION_HOSTS, block_label(resource, 0));
    if (known) {
        add_attribute(rw, connection, "host", known);
        if (!sets(connection, "type")) {
            add_attribute(rw, connection, "type", "\"ssh\"");
        }
        return;
    }
    const Node *host = add_attribute(rw, connection, "host", "\"\"");
    if (connects) {
        tell(rw, LEVEL_TODO, host, "Set it to the address of the machine.",
             "0.12 needs a host for this connection, and no longer takes one from the provider");
    }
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
            .applies = FROM_0_11,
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
