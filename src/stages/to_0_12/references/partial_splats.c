/* Splats over a key or a position that some instances may lack. */
#include "rewrite/rule.h"

#include "analyze/reference.h"
#include "rewrite/questions.h"
#include "rewrite/steps.h"
#include "syntax/tree/walk.h"

/* With one instance, a key that it lacks was an error in 0.11 too. */
static bool may_have_several(const Symbol *resource) {
    if (!resource->count || !resource->count->symbol->type) {
        return false;
    }
    const Type *count = resource->count->symbol->type;
    bool shows_more_than_one = type_value_count(count) > visible_digit_count(count);
    bool is_flag = type_has(count, IS_BARE_BOOL);
    return shows_more_than_one || (type_has(count, IS_OPEN) && !is_flag);
}

/* The instances share their blocks. They differ only in a map, or in a list that is computed. */
static bool may_be_absent(const Node *reference, const Node *step) {
    const Type *holder = step->type;
    if (!holder || holder->schema) {
        return false;
    }
    if (holder->shape == SHAPE_MAP) {
        const Field *field = type_field(holder, step->text);
        return !field || field->optional;
    }
    const Symbol *argument = argument_read_by(reference);
    return holder->shape == SHAPE_LIST && argument &&
           item_value(argument->node)->kind != NODE_TUPLE;
}

/* web.*.tags.role */
static bool may_lack_a_step(const Node *reference, const Node *attribute) {
    bool may_lack = false;
    for (const Node *step = attribute->next; step && node_has(step, FLAG_DOTTED);
         step = step->next) {
        /* can() would hide that a set has no positions, which is another rule's job. */
        if (step->type && type_has(step->type, IS_SET)) {
            return false;
        }
        may_lack |= may_be_absent(reference, step);
    }
    return may_lack;
}

static bool may_be_empty(const Type *argument) {
    if (argument->shape == SHAPE_MAP) {
        return type_has(argument, IS_EMPTY);
    }
    return argument->shape != SHAPE_LIST && type_has(argument, IS_BLANK);
}

static bool differs_by_instance(const Symbol *argument) {
    FOR_TREE (node, argument->node) {
        if (reference_is(node, "count", "index")) {
            return true;
        }
    }
    return false;
}

/* An argument that is "" or {} for some instances is missing from their state, and null in 0.12. */
static bool may_be_unset(const Node *reference, const Node *attribute) {
    if (attribute->next) {
        return false;
    }
    const Symbol *argument = argument_read_by(reference);
    bool is_read_back = argument && argument->type && str_equal(argument->name, attribute->text);
    return is_read_back && may_be_empty(argument->type) && differs_by_instance(argument);
}

static void write_loop(Rewrite *rw, Node *reference, Node *splat, const char *loop) {
    /* In web.*.tags.role[0] the index picks from the instances that are left. */
    Node *last = node_last(reference);
    bool ends_with_index = !node_has(last, FLAG_DOTTED);
    if (ends_with_index) {
        node_detach(last);
    }
    FOR_CHILDREN (step, reference) {
        if (step->kind == NODE_INDEX) {
            node_clear(step, FLAG_DOTTED);
        }
    }
    loop_over_splat(rw, reference, splat, loop);
    if (ends_with_index) {
        rewrite_to(rw, reference->parent, "_0[_1]", PARTS(last->first));
    }
}

static void skip_absent(Rewrite *rw, Node *reference) {
    if (!is_resource_or_data(reference->symbol)) {
        return;
    }
    Address address = address_of(reference);
    if (!node_is(address.instance, NODE_SPLAT) || !address.attribute ||
        !may_have_several(reference->symbol)) {
        return;
    }
    if (may_lack_a_step(reference, address.attribute)) {
        write_loop(rw, reference, address.instance, "[for item in _0 : _1 if can(_1)]");
    } else if (may_be_unset(reference, address.attribute)) {
        write_loop(rw, reference, address.instance, "[for item in _0 : _1 if _1 != null]");
    }
}

const Rule RULE_PARTIAL_SPLATS = {
    .doc = {.name = "partial-splats",
            .applies = FROM_0_11,
            .summary = "Keeps a splat from failing on the instances that lack its key",
            .reason = "A 0.11 splat leaves out each instance that lacks the key or position after "
                      "it, and 0.12 fails. Unless the tree shows that every instance has it, the "
                      "splat becomes a for that skips the others.",
            .before = "resource \"aws_instance\" \"web\" {\n"
                      "  count = 3\n"
                      "  tags  = \"${var.tags[count.index]}\"\n"
                      "}\n"
                      "\n"
                      "locals {\n"
                      "  roles = \"${aws_instance.web.*.tags.role}\"\n"
                      "}",
            .after = "resource \"aws_instance\" \"web\" {\n"
                     "  count = 3\n"
                     "  tags  = var.tags[count.index]\n"
                     "}\n"
                     "\n"
                     "locals {\n"
                     "  roles = [for item in aws_instance.web : item.tags.role if "
                     "can(item.tags.role)]\n"
                     "}"},
    .kinds = KIND(REFERENCE),
    .expression = skip_absent,
};
