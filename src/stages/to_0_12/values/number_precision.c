/* Arithmetic whose result depended on 0.11's 64 bits. It is reported, and never rewritten. */
#include "rewrite/rule.h"

#include "analyze/arithmetic.h"
#include "analyze/values.h"
#include "rewrite/retype.h"

#include <math.h>

/* Far more than rounding can add up to, and far less than any difference that is meant. */
#define TOLERANCE 1e-9

static void report_rounding(Rewrite *rw, Node *node) {
    tell(rw, LEVEL_TODO, node,
         "Check the plan, and round it, for instance with format(\"%.2f\", ...).",
         "0.11 rounded this to a 64-bit float at each step, and 0.12 keeps more digits");
    /* One TODO is enough for all that is computed from it. */
    rule_out(rw, node, IS_INEXACT);
}

static bool is_nearly_zero(double number) {
    return fabs(number) < TOLERANCE;
}

/* Such as 7.000000000000001. */
static bool is_just_off_whole(double number) {
    double error = fabs(number - round(number));
    return error > 0 && error <= TOLERANCE * fmax(1, fabs(number));
}

/* ceil(0.07 * 100): rounding turns a difference in the last digit into a whole unit. */
static void check_rounded(Rewrite *rw, Node *node) {
    if (type_has(node->type, IS_INEXACT) && any_visible_number(node->type, is_just_off_whole)) {
        report_rounding(rw, node);
    }
}

static void report_overflow(Rewrite *rw, const Node *node) {
    tell(rw, LEVEL_TODO, node, "Check the plan for what depends on it.",
         "this overflowed 64 bits and wrapped around in 0.11, and does not in 0.12");
}

static void check_arithmetic(Rewrite *rw, const Node *node, const Type *left, const Type *right) {
    bool overflows = false;
    if (left->count && right->count) {
        type_of_arithmetic(rw->arena, node->op, left, right, &overflows);
    }
    if (overflows) {
        report_overflow(rw, node);
    }
}

/* 0.1 + 0.2 == 0.3 */
static void check_comparison(Rewrite *rw, Node *node, const Type *left, const Type *right) {
    if (!type_has(left, IS_INEXACT) && !type_has(right, IS_INEXACT)) {
        return;
    }
    bool overflows = false;
    const Type *difference = type_of_arithmetic(rw->arena, OP_SUBTRACT, left, right, &overflows);
    if (any_visible_number(difference, is_nearly_zero)) {
        report_rounding(rw, node);
    }
    if (overflows) {
        report_overflow(rw, node);
    }
}

static void check_operation(Rewrite *rw, Node *node) {
    if (node->kind == NODE_CALL) {
        if (node->first && (str_is(node->text, "ceil") || str_is(node->text, "floor"))) {
            check_rounded(rw, node->first);
        }
    } else if (op_is_arithmetic(node->op)) {
        check_arithmetic(rw, node, node->first->type, node_last(node)->type);
    } else if (op_is_comparison(node->op)) {
        check_comparison(rw, node, node->first->type, node_last(node)->type);
    }
}

static void check_conversion(Rewrite *rw, Node *node) {
    if (node->type->was != WAS_FLOAT) {
        return;
    }
    bool digits_show = wants_text_or_any(node->want) && use_has(node->use, USE_TEXT);
    if (node->want == WANT_INT) {
        check_rounded(rw, node);
    } else if (digits_show && type_has(node->type, IS_INEXACT)) {
        report_rounding(rw, node);
    }
}

const Rule RULE_NUMBER_PRECISION = {
    .doc = {.name = "number-precision",
            .applies = FROM_0_11,
            .summary = "Reports arithmetic that 0.12 does more exactly",
            .reason =
                "0.11 computes with 64-bit floats and integers, and 0.12 with far more digits. So "
                "7 * 0.1 was 0.7000000000000001, and a large product wrapped around. No readable "
                "expression keeps that, so it gets a TODO where the difference can show.",
            .before = "locals {\n"
                      "  label = \"share-${10 / 3.0}\"\n"
                      "}",
            .after = "locals {\n"
                     "  # TF-UPGRADE-TODO: ...\n"
                     "  label = \"share-${10 / 3.0}\"\n"
                     "}"},
    .kinds = KIND(BINARY) | KIND(CALL),
    .expression = check_operation,
    .fit = check_conversion,
};
