#include "stages/to_1/modules.h"

#include "analyze/embedded.h"
#include "analyze/reference.h"
#include "analyze/scope.h"
#include "analyze/type.h"
#include "base/unicode.h"
#include "rewrite/convert.h"
#include "rewrite/steps.h"
#include "stages/to_1/template.h"
#include "syntax/tree/walk.h"

#define PROBLEM "in 1.x a destroy-time provisioner and its connection can refer only to self"

static bool is_provisioner(const Node *item) {
    return item->kind == NODE_BLOCK && item_is(item, "provisioner");
}

static bool runs_on_destroy(const Node *item) {
    const Node *when = is_provisioner(item) ? object_find(item_value(item), "when") : NULL;
    return when && str_is(item_value(when)->text, "destroy");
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

static bool is_own_instance(const Node *resource, const Node *reference) {
    if (!is_resource_or_data(reference->symbol) || reference->symbol->node != resource) {
        return false;
    }
    Address address = address_of(reference);
    const Node *key = node_is(address.instance, NODE_INDEX) ? address.instance->first : NULL;
    return address.attribute && (reference->symbol->count ? reference_is(key, "count", "index") ||
                                                                reference_is(key, "each", "key")
                                                          : !address.instance);
}

/* The state keeps triggers as they were given, but as strings. Other arguments may be rewritten
 * or hashed by the provider. */
static const Node *trigger_holding(Rewrite *rw, const Node *resource, const Node *reference) {
    const Node *body = item_value(resource);
    const Node *triggers = item_value(object_find(body, "triggers"));
    const Node *lifecycle = item_value(object_find(body, "lifecycle"));
    bool only_as_text = reference->parent->kind == NODE_TEMPLATE ||
                        reference->parent->kind == NODE_ATTRIBUTE ||
                        (reference->type && reference->type->now == NOW_STRING);
    if (!str_is(block_label(resource, 0), "null_resource") || !node_is(triggers, NODE_OBJECT) ||
        !only_as_text || (lifecycle && object_find(lifecycle, "ignore_changes"))) {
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
    bool plain = local && local->kind == SYMBOL_LOCAL && local->inputs.count == 1 &&
                 node_has_one_child(reference);
    return plain && is_literal(item_value(local->node)) ? item_value(local->node) : NULL;
}

static void repair(Rewrite *rw, const Node *resource, Node *reference) {
    const Node *trigger = trigger_holding(rw, resource, reference);
    const Node *constant = constant_in(reference);
    if (is_own_instance(resource, reference)) {
        refer_to_self(rw, reference);
    } else if (trigger) {
        Str pattern = str_format(rw->arena, "self.triggers.%.*s", STR_ARG(item_name(trigger)));
        rewrite_to(rw, reference, pattern.data, NULL);
    } else if (constant) {
        rewrite_to_literal(rw, reference, constant->kind, constant->text);
    }
}

static bool holds_made_string(const Node *template) {
    FOR_CHILDREN (part, template) {
        if (part->kind == NODE_STRING && node_has(part, FLAG_MADE)) {
            return true;
        }
    }
    return false;
}

static void confine(Rewrite *rw, const Node *resource, Node *block) {
    for (Node *node = walk_first_leaf(block), *next; node != block; node = next) {
        next = walk_up(node);
        if (is_forbidden(node)) {
            repair(rw, resource, node);
        } else if (node->kind == NODE_TEMPLATE && holds_made_string(node)) {
            splice_strings(rw, node);
        }
    }
    const char *remedy =
        str_is(block_label(resource, 0), "null_resource")
            ? "Use self.triggers. A new trigger replaces the resource, which runs this provisioner."
            : "Use an attribute of self, or move the provisioner to a null_resource with triggers.";
    if (holds_forbidden(rw, block)) {
        demand_action(rw, block, remedy, PROBLEM);
    }
}

/* 1.x checks the resource's connection even if no destroy-time provisioner connects. */
static bool hand_out_connection(Rewrite *rw, Node *connection) {
    Node *body = connection->parent;
    FOR_CHILDREN (item, body) {
        if (connects(item) &&
            (runs_on_destroy(item) || object_find(item_value(item), "connection"))) {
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
    bool any = false;
    FOR_CHILDREN (item, item_value(resource)) {
        if (runs_on_destroy(item)) {
            confine(rw, resource, item);
            any = true;
        }
    }
    Node *connection = any ? object_find(item_value(resource), "connection") : NULL;
    if (connection && holds_forbidden(rw, connection) &&
        (rw->unit->frozen || !hand_out_connection(rw, connection))) {
        confine(rw, resource, connection);
    }
}

const Rule RULE_DESTROY_PROVISIONERS = {
    .doc = {.name = "destroy-provisioners",
            .applies = FOR_1,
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
