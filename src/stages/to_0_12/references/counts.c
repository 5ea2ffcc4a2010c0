/* The two ways in which 0.11 let code ask about a count. */
#include "rewrite/rule.h"

#include "analyze/reference.h"
#include "rewrite/questions.h"

/* A fragment may have its count in a file that is not seen. */
static void replace_index(Rewrite *rw, Node *reference) {
    const Symbol *owner = rw->value->owner;
    if (is_resource_or_data(owner) && !owner->count && !rw->module->input->fragment) {
        rewrite_to_literal(rw, reference, NODE_NUMBER, STR("0"));
    }
}

/* aws_instance.web, of aws_instance.web.count */
static Node *copy_of_name(Arena *arena, const Node *reference) {
    Node *copy = node_clone(arena, reference);
    const Node *name = address_of(copy).name;
    while (name && name->next) {
        node_detach(name->next);
    }
    return copy;
}

/* While it takes over a single instance, 0.12 sees an object here and not a list, so the instances
 * are counted through a splat of something that each one has. */
static void count_instances(Rewrite *rw, Node *reference) {
    Node *resource = copy_of_name(rw->arena, reference);
    if (is_remote_state_reference(reference)) {
        rewrite_to(rw, reference, "length(_1[*].backend)", PARTS(resource));
    } else {
        rewrite_to(rw, reference, "length(_1[*].id)", PARTS(resource));
    }
}

static void replace_count_attribute(Rewrite *rw, Node *reference) {
    const Symbol *resource = reference->symbol;
    if (resource && !resource->count) {
        rewrite_to_literal(rw, reference, NODE_NUMBER, STR("1"));
    } else if (resource && resource == rw->value->owner) {
        /* A resource may not refer to itself. */
        become(rw, reference, node_clone(rw->arena, item_value(resource->count)));
    } else {
        count_instances(rw, reference);
    }
}

static void replace_count(Rewrite *rw, Node *reference) {
    const Node *last = node_last(reference);
    if (!last) {
        return;
    }
    if (str_is(last->text, "index") && reference_is(reference, "count", "index")) {
        replace_index(rw, reference);
    } else if (str_is(last->text, "count") && resource_attribute_of(reference) == last) {
        replace_count_attribute(rw, reference);
    }
}

const Rule RULE_COUNTS = {
    .doc = {.name = "counts",
            .applies = FROM_0_11,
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
