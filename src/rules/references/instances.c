#include "rules/rule.h"

#include "analyze/reference.h"

static bool is_guarded(const Rewrite *rw, const Node *node) {
    enum { FURTHEST = 64 };
    const Symbol *owner = rw->value->owner;
    for (size_t steps = 0; node != rw->value->node && steps < FURTHEST;
         node = node->parent, steps++) {
        if (node->parent->kind == NODE_CONDITIONAL && node->parent->first != node) {
            return true;
        }
    }
    return is_resource_or_data(owner) && owner->count;
}

static void warn_if_absent(Rewrite *rw, const Node *reference) {
    const Node *count = reference->symbol->count;
    if (count->symbol->type && type_shows_value(count->symbol->type, "0") &&
        !is_guarded(rw, reference)) {
        bool in_output = rw->value->owner && rw->value->owner->kind == SYMBOL_OUTPUT;
        tell(rw, in_output ? LEVEL_TODO : LEVEL_WARNING, reference,
             "To get \"\" then, write join(\"\", ...) around a splat.",
             "the count of %s can be 0, and reading one instance of it then fails",
             quoted(rw, reference->symbol->name));
    }
}

static bool in_own_provisioner(const Rewrite *rw, const Node *reference) {
    const Node *block = item_block(rw->value->node);
    return reference->symbol && reference->symbol == rw->value->owner &&
           (item_is(block, "provisioner") || item_is(block, "connection"));
}

static void read_as_self(Rewrite *rw, Node *reference) {
    const Node *attribute = address_of(reference).attribute;
    while (reference->first != attribute) {
        node_detach(reference->first);
    }
    node_set_text(reference, STR("self"));
    changed(rw);
}

static bool has_instance(const Node *node) {
    return node_is(node, NODE_REFERENCE) && is_resource_reference(node) &&
           address_of(node).instance;
}

/* element(own.*.id, count.index) */
static void check_element(Rewrite *rw, Node *call) {
    Node *list = call->first;
    if (str_is(call->text, "element") && has_instance(list) && in_own_provisioner(rw, list) &&
        address_of(list).instance->kind == NODE_SPLAT &&
        reference_is(list->next, "count", "index")) {
        read_as_self(rw, list);
        list->type = call->type;
        become(rw, call, list);
    }
}

static void undot(Rewrite *rw, const Node *reference) {
    FOR_CHILDREN (step, reference) {
        if (step->kind != NODE_FIELD && node_has(step, FLAG_DOTTED)) {
            node_clear(step, FLAG_DOTTED);
            changed(rw);
        }
    }
}

static void address_instance(Rewrite *rw, Node *reference) {
    if (reference->kind == NODE_CALL) {
        check_element(rw, reference);
        return;
    }
    Address address = is_resource_reference(reference) ? address_of(reference) : (Address){0};
    Node *last = node_last(reference);
    if (node_is(address.instance, NODE_SPLAT) && !node_has(last, FLAG_DOTTED)) {
        node_replace(address.instance, last);
        address.instance = last;
    }
    undot(rw, reference);
    const Symbol *resource = reference->symbol;
    if (!address.name || !address.attribute || !resource) {
        return;
    }
    bool splat = node_is(address.instance, NODE_SPLAT);
    if (!splat && in_own_provisioner(rw, reference) &&
        (!resource->count || !address.instance ||
         reference_is(address.instance->first, "count", "index"))) {
        read_as_self(rw, reference);
    } else if (!resource->count && address.instance) {
        node_detach(address.instance);
        changed(rw);
        if (splat) {
            const Type *list = reference->type;
            reference->type = type_item(list);
            rewrite_to(rw, reference, "[_0]", NULL)->type = list;
        }
    } else if (resource->count && !splat) {
        warn_if_absent(rw, reference);
        if (!address.instance) {
            node_insert_after(address.name, build(rw, reference, "list[0]", NULL)->first);
            changed(rw);
        }
    }
}

const Rule RULE_INSTANCES = {
    .doc = {.name = "instances",
            .applies = TO_0_11,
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
    .expression = address_instance,
};
