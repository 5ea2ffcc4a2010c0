#include "rules/rule.h"

#include "analyze/values.h"

#include <math.h>

static void report_rounding(Rewrite *rw, Node *node) {
    tell(rw, LEVEL_TODO, node,
         "Check the plan, and round it, for instance with format(\"%.2f\", ...).",
         "0.11 rounded this to a 64-bit float at each step, and 0.12 keeps more digits");
    node->type = type_with(rw->arena, node->type, 0, IS_INEXACT);
}

static bool is_nearly_whole(double number) {
    return fabs(number - round(number)) <= 1e-9 * fmax(1, fabs(number));
}

static bool is_nearly_zero(double number) {
    return fabs(number) < 1e-9;
}

static bool is_off_whole(double number) {
    return is_nearly_whole(number) && number != round(number);
}

/* Rounding turns a difference in the last digit into a whole unit. */
static void check_rounded(Rewrite *rw, Node *node) {
    if (type_has(node->type, IS_INEXACT) && any_visible_number(node->type, is_off_whole)) {
        report_rounding(rw, node);
    }
}

static void check_operation(Rewrite *rw, Node *node) {
    if (node->kind == NODE_CALL) {
        if (node->first && str_among(node->text, "ceil floor")) {
            check_rounded(rw, node->first);
        }
        return;
    }
    const Type *left = node->first->type;
    const Type *right = node_last(node)->type;
    bool overflows = false;
    if (op_is_arithmetic(node->op) && left->count && right->count) {
        type_of_arithmetic(rw->arena, node->op, left, right, &overflows);
    } else if (op_is_comparison(node->op) && (left->traits | right->traits) & IS_INEXACT &&
               any_visible_number(
                   type_of_arithmetic(rw->arena, OP_SUBTRACT, left, right, &overflows),
                   is_nearly_zero)) {
        report_rounding(rw, node);
    }
    if (overflows) {
        tell(rw, LEVEL_TODO, node, "Check the plan for what depends on it.",
             "this overflowed 64 bits and wrapped around in 0.11, and does not in 0.12");
    }
}

static void check_conversion(Rewrite *rw, Node *node) {
    if (node->type->was != WAS_FLOAT) {
        return;
    }
    if (node->want == WANT_INT) {
        check_rounded(rw, node);
    } else if (wants_text_or_any(node->want) && type_has(node->type, IS_INEXACT) &&
               use_has(node->use, USE_TEXT)) {
        report_rounding(rw, node);
    }
}

const Rule RULE_NUMBER_PRECISION = {
    .doc = {.name = "number-precision",
            .applies = TO_0_11,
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
