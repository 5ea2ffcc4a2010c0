/* Rewrites what a destroy-time provisioner refers to. 1.x allows it only self, count.index and
 * each.key, since the rest of the configuration may be gone by the time it runs. */
#include "stages/to_1/modules.h"

#include "analyze/embedded.h"
#include "analyze/reference.h"
#include "analyze/scope.h"
#include "analyze/type.h"
#include "base/unicode.h"
#include "rewrite/questions.h"
#include "rewrite/steps.h"
#include "rewrite/tidy.h"
#include "stages/to_1/template.h"
#include "syntax/tree/walk.h"

#define PROBLEM "in 1.x a destroy-time provisioner and its connection can refer only to self"

static bool runs_on_destroy(const Node *item) {
    if (!is_provisioner(item)) {
        return false;
    }
    const Node *when = block_value(item, "when");
    return when && str_is(when->text, "destroy");
}

static bool connects(const Node *item) {
    return is_provisioner(item) && !str_is(block_label(item, 0), "local-exec");
}

static bool is_forbidden(const Node *node) {
    if (node->kind != NODE_REFERENCE || str_is(node->text, "self")) {
        return false;
    }
    bool is_loop_name = is_bound(node) && !is_iterator(node->symbol);
    if (str_is(node->text, "each") && !is_loop_name) {
        return !reference_is(node, "each", "key");
    }
    return !is_bound(node) && (node->symbol || str_among(node->text, "var local module data"));
}

static bool holds_forbidden(const Rewrite *rw, const Node *root) {
    FOR_TREE (node, root) {
        if (is_forbidden(node) || holds_forbidden(rw, code_in_json(rw->unit, node))) {
            return true;
        }
    }
    return false;
}

/* aws_instance.web[count.index].id, inside aws_instance.web itself. */
static bool is_own_instance(const Node *resource, const Node *reference) {
    if (!is_resource_or_data(reference->symbol) || reference->symbol->node != resource) {
        return false;
    }
    Address address = address_of(reference);
    if (!address.attribute) {
        return false;
    }
    if (!reference->symbol->count) {
        return !address.instance;
    }
    if (!node_is(address.instance, NODE_INDEX)) {
        return false;
    }
    const Node *key = address.instance->first;
    return reference_is(key, "count", "index") || reference_is(key, "each", "key");
}

static bool has_triggers(const Node *resource) {
    return str_is(block_label(resource, 0), "null_resource");
}

/* The state keeps triggers as they were given, but as strings. Other arguments may be rewritten
 * or hashed by the provider. */
static const Node *trigger_holding(Rewrite *rw, const Node *resource, const Node *reference) {
    const Node *triggers = block_value(resource, "triggers");
    bool may_be_stale = block_item(block_item(resource, "lifecycle"), "ignore_changes") != NULL;
    bool only_as_text = reference->parent->kind == NODE_TEMPLATE ||
                        reference->parent->kind == NODE_ATTRIBUTE ||
                        (reference->type && reference->type->now == NOW_STRING);
    if (!has_triggers(resource) || !node_is(triggers, NODE_OBJECT) || !only_as_text ||
        may_be_stale) {
        return NULL;
    }
    Str wanted = printed(rw, reference);
    FOR_CHILDREN (trigger, triggers) {
        if (unicode_is_identifier(item_name(trigger)) &&
            str_equal(printed(rw, item_value(trigger)), wanted)) {
            return trigger;
        }
    }
    return NULL;
}

/* The literal that a local stands for, or NULL. */
static const Node *constant_in(const Node *reference) {
    const Symbol *local = reference->symbol;
    if (!symbol_is(local, SYMBOL_LOCAL) || !node_has_one_child(reference)) {
        return NULL;
    }
    bool is_overridden = local->inputs.count != 1;
    const Node *value = item_value(local->node);
    if (is_overridden || !is_literal(value)) {
        return NULL;
    }
    return value;
}

/* Returns what then stands in the place of the reference, which may be the reference itself. */
static Node *repair(Rewrite *rw, const Node *resource, Node *reference) {
    if (is_own_instance(resource, reference)) {
        refer_to_self(rw, reference);
        return reference;
    }
    const Node *trigger = trigger_holding(rw, resource, reference);
    if (trigger) {
        Str pattern = str_format(rw->arena, "self.triggers.%.*s", STR_ARG(item_name(trigger)));
        return rewrite_to(rw, reference, pattern.data, NULL);
    }
    const Node *constant = constant_in(reference);
    if (constant) {
        return rewrite_to_literal(rw, reference, constant->kind, constant->text);
    }
    return reference;
}

static const char *remedy_for(const Node *resource) {
    if (has_triggers(resource)) {
        return "Use self.triggers. A new trigger replaces the resource, which runs this "
               "provisioner.";
    }
    return "Use an attribute of self, or move the provisioner to a null_resource with triggers.";
}

/* Repairs what it can in a provisioner or a connection, and asks for the rest. */
static void confine(Rewrite *rw, const Node *resource, Node *block) {
    for (Node *node = walk_first_leaf(block); node != block; node = walk_up(node)) {
        if (is_forbidden(node)) {
            node = repair(rw, resource, node);
        } else if (node->kind == NODE_TEMPLATE && holds_replaced_string(node)) {
            splice_strings(rw, node);
        }
    }
    if (holds_forbidden(rw, block)) {
        demand_action(rw, block, remedy_for(resource), PROBLEM);
    }
}

/* 1.x checks the resource's connection even if no destroy-time provisioner connects. So this moves
 * it into the provisioners that do, and returns whether it could. */
static bool hand_out_connection(Rewrite *rw, Node *connection) {
    Node *body = connection->parent;
    FOR_CHILDREN (item, body) {
        if (connects(item) && (runs_on_destroy(item) || block_item(item, "connection"))) {
            return false;
        }
    }
    Node *first = NULL;
    FOR_CHILDREN (item, body) {
        if (connects(item) && first) {
            body_append(item_value(item), node_clone(rw->arena, connection), true);
        } else if (connects(item)) {
            first = item;
        }
    }
    if (first) {
        /* No blank line is left at the top of the resource. */
        Node *next = connection->next;
        if (next && body->first == connection && !next->comments) {
            next->gap = 1;
        }
        body_append(item_value(first), connection, !connection->comments);
        changed(rw);
    }
    return first != NULL;
}

static void check_resource(Rewrite *rw, Node *resource) {
    bool has_destroy_provisioner = false;
    FOR_CHILDREN (item, item_value(resource)) {
        if (runs_on_destroy(item)) {
            confine(rw, resource, item);
            has_destroy_provisioner = true;
        }
    }
    if (!has_destroy_provisioner) {
        return;
    }
    Node *connection = block_item(resource, "connection");
    if (!connection || !holds_forbidden(rw, connection)) {
        return;
    }
    if (rw->unit->frozen || !hand_out_connection(rw, connection)) {
        confine(rw, resource, connection);
    }
}

const Rule RULE_DESTROY_PROVISIONERS = {
    .doc = {.name = "destroy-provisioners",
            .applies = ON_TO_1,
            .summary = "Makes destroy-time provisioners refer only to self",
            .reason = "1.x refuses any other reference there, or in the resource's connection. A "
                      "value that a trigger already holds is read from it, the resource's own name "
                      "becomes self, a constant local is written out, and a connection that only "
                      "creation uses moves into those provisioners. Anything else gets a TODO, "
                      "since a new trigger would replace the resource and run the provisioner.",
            .before = "resource \"null_resource\" \"node\" {\n"
                      "  triggers = { name = var.name }\n"
                      "\n"
                      "  provisioner \"local-exec\" {\n"
                      "    when    = destroy\n"
                      "    command = \"deregister ${var.name}\"\n"
                      "  }\n"
                      "}",
            .after = "resource \"null_resource\" \"node\" {\n"
                     "  triggers = { name = var.name }\n"
                     "\n"
                     "  provisioner \"local-exec\" {\n"
                     "    when    = destroy\n"
                     "    command = \"deregister ${self.triggers.name}\"\n"
                     "  }\n"
                     "}"},
    .declaration = check_resource,
};
