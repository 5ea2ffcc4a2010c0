#include "rules/rule.h"

#include "analyze/reference.h"

static void replace_count(Rewrite *rw, Node *reference) {
    const Symbol *owner = rw->value->owner;
    if (reference_is(reference, "count", "index")) {
        if (is_resource_or_data(owner) && !owner->count && !rw->module->input->fragment) {
            rewrite_to_literal(rw, reference, NODE_NUMBER, STR("0"));
        }
        return;
    }
    Node *attribute = is_resource_reference(reference) ? address_of(reference).attribute : NULL;
    if (!attribute || attribute->next || !str_is(attribute->text, "count")) {
        return;
    }
    const Symbol *resource = reference->symbol;
    if (resource && !resource->count) {
        rewrite_to_literal(rw, reference, NODE_NUMBER, STR("1"));
    } else if (resource && resource == owner) {
        /* A resource may not refer to itself. */
        become(rw, reference, node_clone(rw->arena, item_value(resource->count)));
    } else {
        Node *whole = node_clone(rw->arena, reference);
        for (const Node *name = address_of(whole).name; name && name->next;) {
            node_detach(name->next);
        }
        /* While it takes over a single instance, 0.12 sees an object here, and not a list. */
        bool has_id = !is_remote_state_reference(reference);
        rewrite_to(rw, reference, has_id ? "length(_1[*].id)" : "length(_1[*].backend)",
                   PARTS(whole));
    }
}

const Rule RULE_COUNTS = {
    .doc = {.name = "counts",
            .applies = TO_0_11,
            .summary = "Replaces .count, and count.index where there is no count",
            .reason = "0.11 gives every resource a count attribute, and a count.index of 0 where "
                      "it has no count. 0.12 has neither.",
            .before = "locals {\n"
                      "  total = \"${aws_instance.web.count}\"\n"
                      "}",
            .after = "locals {\n"
                     "  total = length(aws_instance.web[*].id)\n"
                     "}"},
    .kinds = KIND(REFERENCE),
    .expression = replace_count,
};
