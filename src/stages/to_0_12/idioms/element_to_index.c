/* element(web[*].id, count.index) becomes web[count.index].id, where it cannot wrap around. */
#include "stages/to_0_12/idioms/sweep.h"

#include "analyze/reference.h"
#include "analyze/symbols.h"
#include "rewrite/questions.h"
#include "rewrite/retype.h"
#include "rewrite/steps.h"
#include "stages/to_0_12/idioms/dropped.h"
#include "stages/to_0_12/idioms/sizes.h"
#include "syntax/tree/language.h"

static bool has_destroy_provisioner(const Node *resource) {
    FOR_CHILDREN (item, item_value(resource)) {
        const Node *when = item_is(item, "provisioner") ? block_value(item, "when") : NULL;
        if (when && str_is(when->text, "destroy")) {
            return true;
        }
    }
    return false;
}

static bool is_in_provisioner(const Node *node) {
    for (; node; node = node->parent) {
        if (node->kind == NODE_BLOCK && str_among(item_name(node), "provisioner connection")) {
            return true;
        }
    }
    return false;
}

static bool has_item_for_each_instance(const Node *list) {
    const Node *block = top_item(list);
    const Node *count = block->kind == NODE_BLOCK ? count_of(symbol_of_block(block)) : NULL;
    if (!count || !is_long_enough(list, count)) {
        return false;
    }
    /* An instance that a lower count destroys has an index past that count. */
    return !is_in_provisioner(list) || !has_destroy_provisioner(block);
}

/* Both forms fail on an empty list, so the first item needs no proof. */
static bool can_index_first(const Node *list) {
    if (!takes_more_steps(list) && list->kind != NODE_CALL) {
        return can_read_first_alone(list);
    }
    /* element(concat(x, [""]), 0) is a familiar way to give a default, and reads best as it is. */
    return !is_call_among(list, "concat coalescelist");
}

static void write_index(Rewrite *rw, Node *call) {
    if (!is_call_with(call, "element", 2)) {
        return;
    }
    Node *list = call->first;
    Node *index = node_last(call);
    bool is_first = index->kind == NODE_NUMBER && str_is(index->text, "0");
    bool is_own_index = reference_is(index, "count", "index");
    if (!(is_first && can_index_first(list)) &&
        !(is_own_index && has_item_for_each_instance(list))) {
        return;
    }
    if (reads_dropped_attribute(rw, list)) {
        return;
    }
    list->gap = 0;
    index->gap = 0;
    if (resource_listed_by(list)) {
        pick_from_splat(rw, list, index);
        become_keeping_type(rw, call, list);
    } else {
        rewrite_keeping_type(rw, call, "_1[_2]", PARTS(list, index));
    }
}

static void write_indexes(Rewrite *rw) {
    sweep(rw, KIND(CALL), write_index);
}

const Rule RULE_ELEMENT_TO_INDEX = {
    .doc = {.name = "element-to-index",
            .applies = FROM_0_11,
            .summary = "Writes element() as an index where it cannot wrap around",
            .reason = "element() starts again at the end of its list, and an index fails there. "
                      "The two are the same for the first item, and for count.index where the "
                      "counts show that the list is long enough, whatever the variables hold.",
            .before = "resource \"aws_subnet\" \"app\" {\n"
                      "  count      = \"${length(var.cidrs)}\"\n"
                      "  cidr_block = \"${element(var.cidrs, count.index)}\"\n"
                      "}",
            .after = "resource \"aws_subnet\" \"app\" {\n"
                     "  count      = length(var.cidrs)\n"
                     "  cidr_block = var.cidrs[count.index]\n"
                     "}"},
    .finish = write_indexes,
};
