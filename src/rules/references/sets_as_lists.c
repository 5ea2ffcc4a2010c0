#include "rules/rule.h"

#include "analyze/bind.h"
#include "rules/convert.h"

static bool is_reordered(const Type *type) {
    return type_has(type, IS_UNORDERED) && type_has(type, HAS_SEVERAL);
}

/* jsonencode() also shows the order of the lists inside a value. */
static bool holds_reordered(const Type *type) {
    for (size_t i = 0; type->shape == SHAPE_MAP && i < type->count; i++) {
        if (holds_reordered(type->fields[i].type)) {
            return true;
        }
    }
    return is_reordered(type) || (type->item && holds_reordered(type->item));
}

static void warn_of_order(Rewrite *rw, const Node *node, const Type *list) {
    if (node_is_call(node, "jsonencode") ? holds_reordered(list) : is_reordered(list)) {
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

/* The argument whose order shows in the result other than as its order, or NULL. */
static const Node *ordered_argument(const Node *call) {
    if (str_among(call->text, "element slice index chunklist jsonencode")) {
        return call->first;
    }
    if (!str_among(call->text, "join zipmap formatlist")) {
        return NULL;
    }
    size_t lists = 0;
    const Node *from_set = NULL;
    FOR_CHILDREN (argument, call) {
        lists += argument->type->shape == SHAPE_LIST;
        from_set = is_reordered(argument->type) ? argument : from_set;
    }
    /* formatlist() of one list keeps its order, and that of several pairs their items up. */
    return lists > 1 || !str_is(call->text, "formatlist") ? from_set : NULL;
}

static void check_positions(Rewrite *rw, Node *node) {
    if (node->kind == NODE_CALL) {
        const Node *list = ordered_argument(node);
        if (list) {
            warn_of_order(rw, node, list->type);
        }
        return;
    }
    Node *splat = NULL;
    FOR_CHILDREN (step, node) {
        splat = step->kind == NODE_SPLAT ? step : splat;
        if (step->kind == NODE_INDEX && step->type) {
            warn_of_order(rw, node, step->type);
            if (type_has(step->type, IS_SET)) {
                /* No call can stand within a splat. */
                if (splat) {
                    node = loop_over_splat(rw, node, splat, "[for item in _0 : _1]");
                }
                convert_before(rw, node, step);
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

static void check_attribute(Rewrite *rw, Node *attribute) {
    /* A provider's list, unlike its set, is compared with the state item by item. */
    const Symbol *owner = rw->value->owner;
    if (owner && owner->kind == SYMBOL_RESOURCE &&
        schema_kind(item_schema(attribute)) == SCHEMA_LIST &&
        use_flatten(item_value(attribute)->use) & USE_STORED) {
        warn_of_order(rw, item_value(attribute), item_value(attribute)->type);
    }
    /* Callers outside the tree expect a list. */
    if (rw->value->target && rw->value->target->kind == SYMBOL_OUTPUT && !rw->module->is_root) {
        rw->value->type = as_list(rw, item_value(attribute))->type;
    }
}

const Rule RULE_SETS_AS_LISTS = {
    .doc = {.name = "sets-as-lists",
            .applies = TO_0_11,
            .summary = "Converts a provider's set where a list is needed",
            .reason = "0.11 treats sets as lists; 0.12 will not index or concatenate them. It also "
                      "orders them differently, so where a set may have several elements, whatever "
                      "shows their order gets a TODO: a position, a join, JSON or a stored list.",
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
    .attribute = check_attribute,
};
