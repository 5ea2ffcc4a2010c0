/* A provider's set, which 0.11 treated as a list in the order of its hashes. */
#include "rewrite/rule.h"

#include "analyze/bind.h"
#include "analyze/evidence.h"
#include "rewrite/convert.h"
#include "rewrite/retype.h"
#include "rewrite/steps.h"

static bool is_reordered(const Type *type) {
    return type_has(type, IS_UNORDERED) && type_has(type, HAS_SEVERAL);
}

static bool holds_reordered(const Type *type) {
    for (size_t i = 0; type->shape == SHAPE_MAP && i < type->count; i++) {
        if (holds_reordered(type->fields[i].type)) {
            return true;
        }
    }
    return is_reordered(type) || (type->item && holds_reordered(type->item));
}

static void warn_of_order(Rewrite *rw, const Node *node) {
    ask_for_states(rw->unit);
    tell(rw, LEVEL_TODO, node,
         "If it has several elements, check the plan, and name the ones that are meant.",
         "this depends on the order of a set, which 0.12 changes");
}

static bool has_reordered_argument(const Node *call) {
    FOR_CHILDREN (argument, call) {
        if (is_reordered(argument->type)) {
            return true;
        }
    }
    return false;
}

static size_t list_argument_count(const Node *call) {
    size_t count = 0;
    FOR_CHILDREN (argument, call) {
        if (argument->type->shape == SHAPE_LIST) {
            count++;
        }
    }
    return count;
}

/* Whether the order of a set shows in the result, other than as the result's own order. */
static bool shows_order(const Node *call) {
    /* This one also shows the order of the lists inside a value. */
    if (str_is(call->text, "jsonencode")) {
        return call->first && holds_reordered(call->first->type);
    }
    if (!has_reordered_argument(call)) {
        return false;
    }
    if (str_among(call->text, "element slice index chunklist")) {
        return is_reordered(call->first->type);
    }
    /* formatlist() of one list keeps its order, and that of several pairs their items up. */
    if (str_is(call->text, "formatlist")) {
        return list_argument_count(call) > 1;
    }
    return str_among(call->text, "join zipmap");
}

/* subnets.ids[0] becomes tolist(subnets.ids)[0]. `splat` is the last one before the index. */
static void convert_before_index(Rewrite *rw, Node *reference, Node *splat, Node *index) {
    /* No call can stand within a splat. */
    if (splat) {
        loop_over_splat(rw, reference, splat, "[for item in _0 : _1]");
    }
    as_list(rw, split_before(rw, index));
}

static void check_indexes(Rewrite *rw, Node *reference) {
    Node *splat = NULL;
    FOR_CHILDREN (step, reference) {
        if (step->kind == NODE_SPLAT) {
            splat = step;
        }
        if (step->kind != NODE_INDEX || !step->type) {
            continue;
        }
        if (is_reordered(step->type)) {
            warn_of_order(rw, reference);
        }
        if (type_has(step->type, IS_SET)) {
            convert_before_index(rw, reference, splat, step);
            return;
        }
    }
}

static void check_positions(Rewrite *rw, Node *node) {
    if (node->kind == NODE_REFERENCE) {
        check_indexes(rw, node);
    } else if (shows_order(node)) {
        warn_of_order(rw, node);
    }
}

static void convert_argument(Rewrite *rw, Node *node) {
    if (node->want == WANT_LIST) {
        as_list(rw, node);
    }
}

/* A provider's list, unlike its set, is compared with the state item by item. */
static bool is_stored_as_list(const Rewrite *rw, const Node *attribute) {
    return symbol_is(rw->value->owner, SYMBOL_RESOURCE) &&
           schema_kind(item_schema(attribute)) == SCHEMA_LIST &&
           (use_flatten(item_value(attribute)->use) & USE_STORED);
}

static void check_attribute(Rewrite *rw, Node *attribute) {
    Node *value = item_value(attribute);
    if (is_reordered(value->type) && is_stored_as_list(rw, attribute)) {
        warn_of_order(rw, value);
    }
    /* Callers outside the tree expect a list. */
    bool is_for_callers = symbol_is(rw->value->target, SYMBOL_OUTPUT) && !rw->module->is_root;
    if (is_for_callers && type_has(value->type, IS_SET)) {
        as_list(rw, value);
        retype_value(rw);
    }
}

const Rule RULE_SETS_AS_LISTS = {
    .doc = {.name = "sets-as-lists",
            .applies = FROM_0_11,
            .summary = "Converts a provider's set where a list is needed",
            .reason = "0.11 treats sets as lists; 0.12 will not index or concatenate them. It also "
                      "orders them differently, so where a set may have several elements, whatever "
                      "shows their order gets a TODO: a position, a join, JSON or a stored list. "
                      "There is none if the states show that the order stays.",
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
