#include "rules/rule.h"

#include "rules/convert.h"

static void warn_of_order(Rewrite *rw, const Node *node, const Type *list) {
    if (type_has(list, IS_UNORDERED) && type_has(list, HAS_SEVERAL)) {
        tell(rw, LEVEL_TODO, node,
             "If it has several elements, check the plan, and name the ones that are meant.",
             "this depends on the order of a set, which 0.12 changes");
    }
}

static void convert_before(Rewrite *rw, Node *reference, Node *index) {
    Node *set = node_clone(rw->arena, &(Node){.kind = NODE_REFERENCE,
                                              .text = reference->text,
                                              .type = index->type,
                                              .start = reference->start,
                                              .end = reference->end});
    while (reference->first != index) {
        node_append(set, reference->first);
    }
    reference->kind = NODE_ACCESS;
    node_set_text(reference, (Str){0});
    node_prepend(reference, set);
    as_list(rw, set);
}

/* No call can stand within a splat, so it becomes a for. Returns what that reads of each item. */
static Node *loop_over(Rewrite *rw, Node *reference, Node *splat) {
    const Type *type = reference->type;
    Node *item = node_new(rw->arena, NODE_REFERENCE, STR("item"), reference);
    item->type = type_item(type);
    while (splat->next) {
        node_append(item, splat->next);
    }
    node_detach(splat);
    rewrite_to(rw, reference, "[for item in _0 : _1]", PARTS(item))->type = type;
    return item;
}

static void check_positions(Rewrite *rw, Node *node) {
    if (node->kind == NODE_CALL) {
        if (node->first && str_among(node->text, "element slice index join zipmap chunklist")) {
            warn_of_order(
                rw, node,
                (str_among(node->text, "join zipmap") ? node_last(node) : node->first)->type);
        }
        return;
    }
    Node *splat = NULL;
    FOR_CHILDREN (step, node) {
        splat = step->kind == NODE_SPLAT ? step : splat;
        if (step->kind == NODE_INDEX && step->type) {
            warn_of_order(rw, node, step->type);
            if (type_has(step->type, IS_SET)) {
                convert_before(rw, splat ? loop_over(rw, node, splat) : node, step);
                return;
            }
        }
    }
}

static void convert_argument(Rewrite *rw, Node *node) {
    if (node->want == WANT_LIST) {
        as_list(rw, node);
    }
}

/* Callers outside the tree expect a list. */
static void convert_output(Rewrite *rw, Node *attribute) {
    if (rw->value->target && rw->value->target->kind == SYMBOL_OUTPUT && !rw->module->is_root) {
        rw->value->type = as_list(rw, item_value(attribute))->type;
    }
}

const Rule RULE_SETS_AS_LISTS = {
    .doc = {.name = "sets-as-lists",
            .applies = TO_0_11,
            .summary = "Converts a provider's set where a list is needed",
            .reason = "0.11 treats sets as lists; 0.12 will not index or concatenate them. It also "
                      "orders them differently, so picking by position from a set that may have "
                      "several elements gets a TODO.",
            .before = "locals {\n"
                      "  first = \"${data.aws_subnet_ids.all.ids[0]}\"\n"
                      "}",
            .after = "locals {\n"
                     "  # TF-UPGRADE-TODO: ...\n"
                     "  first = tolist(data.aws_subnet_ids.all.ids)[0]\n"
                     "}"},
    .kinds = KIND(REFERENCE) | KIND(CALL),
    .expression = check_positions,
    .fit = convert_argument,
    .attribute = convert_output,
};
