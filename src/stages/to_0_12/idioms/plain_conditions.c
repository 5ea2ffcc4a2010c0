/* Conditionals that only turn a bool into a bool, or into a number that is tested again. */
#include "stages/to_0_12/idioms/sweep.h"

#include "analyze/reference.h"
#include "rewrite/match.h"
#include "rewrite/questions.h"

/* A condition may be the string "true", which only another condition takes for a bool. */
static bool can_stand_for(const Node *test, const Node *node) {
    return is_surely(test, NOW_BOOL) || is_condition(node);
}

static bool test_can_stand_alone(const Rewrite *rw, const Node *node, const Match *found) {
    (void)rw;
    return can_stand_for(found->_1, node);
}

static bool is_count(const Node *node) {
    return node->parent->kind == NODE_ATTRIBUTE && item_is(node->parent, "count");
}

/* Within a longer sum, the product reads as well as a conditional would. */
static bool scales_a_count(const Rewrite *rw, const Node *node, const Match *found) {
    (void)rw;
    return is_count(node) && is_surely(found->_2, NOW_NUMBER);
}

/* && reads both its sides, so the inner test must be one that cannot fail. */
static bool inner_test_is_flag(const Rewrite *rw, const Node *node, const Match *found) {
    (void)rw;
    (void)node;
    const Node *test = node_unparenthesised(found->_2);
    bool is_variable = symbol_is(symbol_read_by(test), SYMBOL_VARIABLE) && node_has_one_child(test);
    return is_variable && is_surely(test, NOW_BOOL);
}

static RewriteRow comparisons[] = {
    {.from = "(_1 ? 1 : 0) > 0", .when = test_can_stand_alone, .to = "_1"},
    {.from = "(_1 ? 1 : 0) >= 1", .when = test_can_stand_alone, .to = "_1"},
    {.from = "(_1 ? 1 : 0) == 1", .when = test_can_stand_alone, .to = "_1"},
    {.from = "(_1 ? 1 : 0) != 0", .when = test_can_stand_alone, .to = "_1"},
    {.from = "(_1 ? 1 : 0) < 1", .to = "!_1"},
    {.from = "(_1 ? 1 : 0) == 0", .to = "!_1"},
    {.from = "(_1 ? 1 : 0) != 1", .to = "!_1"},
};

static RewriteRow sums_and_products[] = {
    {.from = "1 - (_1 ? 1 : 0)", .to = "_1 ? 0 : 1"},
    {.from = "0 + (_1 ? 1 : 0)", .to = "_1 ? 1 : 0"},
    {.from = "(_1 ? 1 : 0) * (_2 ? 1 : 0)", .to = "_1 && _2 ? 1 : 0"},
    {.from = "(_1 ? 1 : 0) * _2", .when = scales_a_count, .to = "_1 ? _2 : 0"},
    {.from = "(_1 ? 0 : 1) * _2", .when = scales_a_count, .to = "_1 ? 0 : _2"},
    {.from = "_2 * (_1 ? 1 : 0)", .when = scales_a_count, .to = "_1 ? _2 : 0"},
};

static RewriteRow conditionals[] = {
    {.from = "_1 ? true : false", .when = test_can_stand_alone, .to = "_1"},
    {.from = "_1 ? false : true", .to = "!_1"},
    {.from = "_1 ? (_2 ? 1 : 0) : 0", .when = inner_test_is_flag, .to = "_1 && _2 ? 1 : 0"},
    {.from = "length(_1) > 0 ? length(_1) : 0", .to = "length(_1)"},
    {.from = "_2 && length(_1) > 0 ? length(_1) : 0", .to = "_2 ? length(_1) : 0"},
};

/* For what the rows above wrote. */
static RewriteRow negations[] = {
    {.from = "!(_1 == _2)", .to = "_1 != _2"},
    {.from = "!(_1 != _2)", .to = "_1 == _2"},
    {.from = "!(length(_1) > 0)", .to = "length(_1) == 0"},
    {.from = "!(_1 > _2)", .to = "_1 <= _2"},
    {.from = "!(_1 < _2)", .to = "_1 >= _2"},
    {.from = "!(!_1)", .when = test_can_stand_alone, .to = "_1"},
};

static Node *simplified(Rewrite *rw, Node *node) {
    if (node->kind == NODE_CONDITIONAL) {
        return rewrite_by_rows(rw, node, conditionals, COUNT_OF(conditionals));
    }
    if (op_is_comparison(node->op)) {
        return rewrite_by_rows(rw, node, comparisons, COUNT_OF(comparisons));
    }
    return rewrite_by_rows(rw, node, sums_and_products, COUNT_OF(sums_and_products));
}

static void simplify(Rewrite *rw, Node *node) {
    /* A row would lose the author's line breaks. */
    if (!node->type || node_has(node, FLAG_BREAK_FIRST | FLAG_BREAK_SECOND)) {
        return;
    }
    Node *result = simplified(rw, node);
    if (result && result->op == OP_NOT) {
        rewrite_by_rows(rw, result, negations, COUNT_OF(negations));
    }
}

static void simplify_all(Rewrite *rw) {
    sweep(rw, KIND(BINARY) | KIND(CONDITIONAL), simplify);
}

const Rule RULE_PLAIN_CONDITIONS = {
    .doc = {.name = "plain-conditions",
            .applies = FROM_0_11,
            .summary = "Drops the detours that conditions took through 1, 0, true and false",
            .reason = "0.11 code compares and multiplies flags as numbers, and writes "
                      "? true : false after a comparison. With real bools the condition itself "
                      "gives the same value.",
            .before = "resource \"aws_eip\" \"nat\" {\n"
                      "  count = \"${1 - var.shared}\" # default = true\n"
                      "  vpc   = \"${var.network != \"\" ? true : false}\"\n"
                      "}",
            .after = "resource \"aws_eip\" \"nat\" {\n"
                     "  count = var.shared ? 0 : 1 # default = true\n"
                     "  vpc   = var.network != \"\"\n"
                     "}"},
    .finish = simplify_all,
};
