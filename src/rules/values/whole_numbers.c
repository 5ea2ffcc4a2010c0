#include "rules/rule.h"

#include "analyze/values.h"
#include "rules/convert.h"

/* (a + b - 1) / b rounds up, and its dividend is not negative though it has a minus. */
static bool rounds_up(Rewrite *rw, const Node *quotient) {
    const Node *dividend = node_unparenthesised(quotient->first);
    if (dividend->op != OP_SUBTRACT || dividend->first->op != OP_ADD ||
        !str_is(node_last(dividend)->text, "1") || type_has(dividend->first->type, IS_NEGATIVE) ||
        !is_brief(quotient)) {
        return false;
    }
    return str_equal(printed(rw, node_last(dividend->first)), printed(rw, node_last(quotient)));
}

static void divide(Rewrite *rw, Node *quotient) {
    Node *left = quotient->first;
    Node *right = node_last(quotient);
    const Type *type = quotient->type;
    bool overflows = false;
    const Type *remainder =
        type_of_arithmetic(rw->arena, OP_MODULO, left->type, right->type, &overflows);
    if (!type_has(remainder, IS_OPEN | IS_NEGATIVE) && remainder->count == 1 &&
        type_shows_value(remainder, "0") && !type_shows_value(type, "0")) {
        return;
    }
    if (!((left->type->traits | right->type->traits) & IS_NEGATIVE) || rounds_up(rw, quotient)) {
        /* One floor() serves a whole chain of divisions. */
        if (node_is_call(left, "floor") && node_has(left, FLAG_MADE) &&
            left->first->op == OP_DIVIDE && left->first->type->was == WAS_INT) {
            become(rw, left, left->first);
        }
        quotient = rewrite_to(rw, quotient, "floor(_0)", NULL);
    } else if (is_brief(quotient) && !type_has(right->type, IS_NEGATIVE)) {
        quotient = rewrite_to(rw, quotient, "(_1 - _1 % _2) / _2", PARTS(left, right));
    } else {
        quotient = rewrite_to(rw, quotient, "parseint(split(\".\", _0)[0], 10)", NULL);
    }
    quotient->type = type_with(rw->arena, type, 0, quotient->kind == NODE_CALL ? IS_SIGNED : 0U);
}

/* 0.12 prints "-0" where a sign reaches a zero. */
static void keep_zero_unsigned(Rewrite *rw, Node *node) {
    if (node->type->was != WAS_STRING && type_has(node->type, IS_SIGNED) &&
        may_well_be_zero(node->type) && use_has(node->use, USE_TEXT)) {
        node = node->op == OP_NEGATE ? rewrite_to(rw, node, "0 - _1", PARTS(node->first))
                                     : rewrite_to(rw, node, "_0 + 0", NULL);
        node->type = type_with(rw->arena, node->type, 0, IS_SIGNED);
    }
}

static void keep_whole(Rewrite *rw, Node *node) {
    if (node->op == OP_DIVIDE && node->type->was == WAS_INT) {
        divide(rw, node);
    } else if ((node_is_call(node, "ceil") || node_is_call(node, "floor")) &&
               node_has_one_child(node) && node_has(node->first, FLAG_MADE) &&
               node->first->type->was == WAS_INT) {
        become(rw, node, node->first);
    }
}

static void fit_number(Rewrite *rw, Node *node) {
    if (node->want == WANT_INT && node->type->was == WAS_FLOAT &&
        type_has(node->type, IS_FRACTION)) {
        as_whole(rw, node);
    } else if (node->want != WANT_INT && node->want != WANT_FLOAT) {
        keep_zero_unsigned(rw, node);
    }
}

const Rule RULE_WHOLE_NUMBERS = {
    .doc = {.name = "whole-numbers",
            .applies = TO_0_11,
            .summary = "Keeps arithmetic on whole numbers whole",
            .reason = "0.11 drops the remainder when it divides whole numbers, and the fraction of "
                      "a float where it wants a whole number. 0.12 keeps both. floor() does the "
                      "same unless the value can be negative.",
            .before = "locals {\n"
                      "  quorum = \"${var.nodes / 2 + 1}\"\n"
                      "}",
            .after = "locals {\n"
                     "  quorum = floor(var.nodes / 2) + 1\n"
                     "}"},
    .kinds = KIND(BINARY) | KIND(CALL),
    .expression = keep_whole,
    .fit = fit_number,
};
