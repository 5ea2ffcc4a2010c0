/* A test is settled if it comes out the same for every origin of its value. */
#include "stages/state/site_truth.h"

#include "rewrite/questions.h"
#include "stages/state/origins.h"

typedef Truth Test(const Node *origin);

static Truth truth_if(bool holds) {
    return holds ? TRUTH_TRUE : TRUTH_FALSE;
}

static Truth opposite(Truth truth) {
    return truth == TRUTH_UNKNOWN ? truth : truth_if(truth == TRUTH_FALSE);
}

static Truth truth_for_all(Origins origins, Test *test) {
    Truth truth = origins.count ? test(origins.items[0].node) : TRUTH_UNKNOWN;
    FOR_VECTOR (origin, origins) {
        if (test(origin->node) != truth) {
            return TRUTH_UNKNOWN;
        }
    }
    return truth;
}

static bool is_made_text(const Node *node) {
    return node->kind == NODE_TEMPLATE || node_is_call(node, "jsonencode");
}

static Truth is_null(const Node *origin) {
    bool is_known = origin->kind == NODE_NULL || is_literal(origin) || is_made_text(origin) ||
                    is_collection_literal(origin);
    return is_known ? truth_if(origin->kind == NODE_NULL) : TRUTH_UNKNOWN;
}

static Truth is_empty_text(const Node *origin) {
    return is_null(origin) == TRUTH_UNKNOWN ? TRUTH_UNKNOWN : truth_if(is_empty_string(origin));
}

static Truth has_items(const Node *origin) {
    bool is_known = is_collection_literal(origin) || origin->kind == NODE_NULL;
    return is_known ? truth_if(origin->first != NULL) : TRUTH_UNKNOWN;
}

/* The origins of the value itself, and never those of an item of it. */
static Truth truth_of_value(Conversion *conversion, const Site *site, const Node *value,
                            Test *test) {
    return truth_for_all(origins_of_blank(conversion, (Origin){site, value}, false), test);
}

Truth has_items_at_site(Conversion *conversion, const Site *site, const Node *collection) {
    while (is_call_among(collection, "keys values toset tolist") && collection->first) {
        collection = collection->first;
    }
    return truth_of_value(conversion, site, collection, has_items);
}

static Truth truth_of_comparison(Conversion *conversion, const Site *site, const Node *node) {
    const Node *left = node->first;
    const Node *right = node_last(node);
    Truth is_equal = TRUTH_UNKNOWN;
    if (is_call_with(left, "length", 1) && str_is(right->text, "0")) {
        is_equal = opposite(has_items_at_site(conversion, site, left->first));
    } else if (right->kind == NODE_NULL) {
        is_equal = truth_of_value(conversion, site, left, is_null);
    } else if (is_empty_string(right)) {
        is_equal = truth_of_value(conversion, site, left, is_empty_text);
    }
    return node->op == OP_EQUAL ? is_equal : opposite(is_equal);
}

static Truth truth_of_logic(Conversion *conversion, const Site *site, const Node *node) {
    Truth settling = truth_if(node->op == OP_OR);
    Truth left = truth_at_site(conversion, site, node->first);
    Truth right = truth_at_site(conversion, site, node_last(node));
    if (left == settling || right == settling) {
        return settling;
    }
    return left == right ? left : TRUTH_UNKNOWN;
}

Truth truth_at_site(Conversion *conversion, const Site *site, const Node *condition) {
    condition = node_unparenthesised(condition);
    if (condition->op == OP_NOT) {
        return opposite(truth_at_site(conversion, site, condition->first));
    }
    if (op_is_logical(condition->op)) {
        return truth_of_logic(conversion, site, condition);
    }
    if (op_is_equality(condition->op) || condition->op == OP_GREATER) {
        return truth_of_comparison(conversion, site, condition);
    }
    return truth_of_value(conversion, site, condition, truth_of);
}
