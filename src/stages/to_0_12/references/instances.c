/* How a reference picks among the instances of a resource: by index, by splat, or not at all. */
#include "rewrite/rule.h"

#include "analyze/records.h"
#include "analyze/reference.h"
#include "rewrite/match.h"
#include "rewrite/questions.h"
#include "rewrite/retype.h"
#include "rewrite/steps.h"

/* How far up an expression to look for a conditional. */
enum { FURTHEST_GUARD = 64 };

/* In a branch of a conditional, or in a resource with a count, the read may never happen. */
static bool is_guarded(const Rewrite *rw, const Node *node) {
    for (size_t steps = 0; node != rw->value->node && steps < FURTHEST_GUARD; steps++) {
        if (node->parent->kind == NODE_CONDITIONAL && node->parent->first != node) {
            return true;
        }
        node = node->parent;
    }
    const Symbol *owner = rw->value->owner;
    return is_resource_or_data(owner) && owner->count;
}

/* The states know the values that were really given, and the tree only some that could be. */
static bool is_seen_absent(const Symbol *resource) {
    if (is_fully_recorded(resource)) {
        return is_missing_from_a_state(resource);
    }
    return count_shows_zero(resource);
}

static void warn_if_absent(Rewrite *rw, const Node *reference) {
    if (!is_seen_absent(reference->symbol) || is_guarded(rw, reference)) {
        return;
    }
    /* 0.11 could be told to pass over an error in an output, and 0.12 cannot. */
    Level level = symbol_is(rw->value->owner, SYMBOL_OUTPUT) ? LEVEL_TODO : LEVEL_WARNING;
    tell(rw, level, reference, "To get \"\" then, write join(\"\", ...) around a splat.",
         "the count of %s can be 0, and reading one instance of it then fails",
         quoted(rw, reference->symbol->name));
}

static bool in_own_provisioner(const Rewrite *rw, const Node *reference) {
    if (!reference->symbol || reference->symbol != rw->value->owner) {
        return false;
    }
    const Node *block = item_block(rw->value->node);
    return item_is(block, "provisioner") || item_is(block, "connection");
}

/* In a provisioner of web, element(aws_instance.web.*.id, count.index) is self.id. */
static void pick_self(Rewrite *rw, Node *call) {
    Match found;
    if (!str_is(call->text, "element") || !match(rw, call, "element(_1, count.index)", &found)) {
        return;
    }
    Node *list = found._1;
    if (list->kind == NODE_REFERENCE && is_resource_reference(list) &&
        in_own_provisioner(rw, list) && node_is(address_of(list).instance, NODE_SPLAT)) {
        refer_to_self(rw, list);
        become_keeping_type(rw, call, list);
    }
}

/* web.0.id becomes web[0].id, and web.*.id becomes web[*].id. */
static void write_brackets(Rewrite *rw, const Node *reference) {
    FOR_CHILDREN (step, reference) {
        if (step->kind != NODE_FIELD && node_has(step, FLAG_DOTTED)) {
            node_clear(step, FLAG_DOTTED);
            changed(rw);
        }
    }
}

/* web.*.id[0] becomes web[0].id. */
static void move_index_to_splat(Node *reference) {
    Node *instance = address_of(reference).instance;
    Node *last = node_last(reference);
    if (node_is(instance, NODE_SPLAT) && !node_has(last, FLAG_DOTTED)) {
        node_replace(instance, last);
    }
}

/* `instance` is the index or the splat, or NULL. */
static bool is_current_instance(const Symbol *resource, const Node *instance) {
    if (!instance) {
        return true;
    }
    if (instance->kind == NODE_SPLAT) {
        return false;
    }
    return !resource->count || reference_is(instance->first, "count", "index");
}

static void address_uncounted(Rewrite *rw, Node *reference, Node *instance) {
    if (node_is(instance, NODE_SPLAT)) {
        replace_splat_with_list(rw, reference, instance);
    } else if (instance) {
        node_detach(instance);
        changed(rw);
    }
}

static void address_counted(Rewrite *rw, Node *reference, const Node *instance) {
    if (!node_is(instance, NODE_SPLAT)) {
        warn_if_absent(rw, reference);
    }
    if (!instance) {
        pick_first_instance(rw, reference);
    }
}

static void address_resource(Rewrite *rw, Node *reference) {
    const Symbol *resource = reference->symbol;
    Address address = address_of(reference);
    if (!resource || !address.name || !address.attribute) {
        return;
    }
    if (in_own_provisioner(rw, reference) && is_current_instance(resource, address.instance)) {
        refer_to_self(rw, reference);
    } else if (resource->count) {
        address_counted(rw, reference, address.instance);
    } else {
        address_uncounted(rw, reference, address.instance);
    }
}

static void address_instances(Rewrite *rw, Node *node) {
    if (node->kind == NODE_CALL) {
        pick_self(rw, node);
    } else if (is_resource_reference(node)) {
        move_index_to_splat(node);
        write_brackets(rw, node);
        address_resource(rw, node);
    } else {
        write_brackets(rw, node);
    }
}

const Rule RULE_INSTANCES = {
    .doc = {.name = "instances",
            .applies = FROM_0_11,
            .summary = "Adds or drops an instance's index according to count, and writes splats "
                       "with brackets",
            .reason = "0.11 lets any resource be read with or without an index or a splat; 0.12 "
                      "wants one exactly where there is a count. An index after a splat picks an "
                      "instance. A resource's own provisioners read it as self, since 0.12 sees a "
                      "cycle otherwise. Reading one instance where the count can be 0 fails in "
                      "both releases, and gets a TODO in an output and a warning elsewhere.",
            .before = "locals {\n"
                      "  first = \"${aws_instance.web.*.id[0]}\"\n"
                      "  all   = \"${aws_instance.web.*.id}\"\n"
                      "}",
            .after = "locals {\n"
                     "  first = aws_instance.web[0].id\n"
                     "  all   = aws_instance.web[*].id\n"
                     "}"},
    .kinds = KIND(REFERENCE) | KIND(CALL),
    .expression = address_instances,
};
