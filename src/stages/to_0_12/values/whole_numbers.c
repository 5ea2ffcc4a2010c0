/* 0.11 had whole numbers, for which 7 / 2 is 3. 0.12 has one kind of number. */
#include "rewrite/rule.h"

#include "analyze/arithmetic.h"
#include "analyze/values.h"
#include "rewrite/convert.h"
#include "rewrite/match.h"
#include "rewrite/retype.h"

/* Rounds toward zero, for a dividend of any sign. */
#define WITHOUT_REMAINDER "(_1 - _1 % _2) / _2"

/* (a + b - 1) / b rounds up, and its dividend is not negative though it has a minus. */
static bool rounds_up(const Rewrite *rw, const Node *quotient) {
    Match found;
    if (!is_brief(quotient) || !match(rw, quotient, "(_1 + _2 - _3) / _2", &found)) {
        return false;
    }
    const Node *sum = found._1->parent;
    return str_is(found._3->text, "1") && !type_has(sum->type, IS_NEGATIVE);
}

/* As in 1024 / 4. A result of 0 is left out, since it may have a sign in 0.12. */
static bool never_has_remainder(Arena *arena, const Node *quotient) {
    bool overflows = false;
    const Type *remainder = type_of_arithmetic(arena, OP_MODULO, quotient->first->type,
                                               node_last(quotient)->type, &overflows);
    return !type_has(remainder, IS_OPEN | IS_NEGATIVE) && remainder->count == 1 &&
           type_shows_value(remainder, "0") && !type_shows_value(quotient->type, "0");
}

static bool divides_whole_numbers(const Node *node) {
    return node->op == OP_DIVIDE && node->type->was == WAS_INT;
}

/* floor(a / b), of whole numbers */
static bool is_floored_quotient(const Node *node) {
    return is_call_with(node, "floor", 1) && divides_whole_numbers(node->first);
}

static void divide(Rewrite *rw, Node *quotient) {
    if (never_has_remainder(rw->arena, quotient)) {
        return;
    }
    Node *dividend = quotient->first;
    Node *divisor = node_last(quotient);
    bool may_be_negative =
        type_has(dividend->type, IS_NEGATIVE) || type_has(divisor->type, IS_NEGATIVE);
    if (!may_be_negative || rounds_up(rw, quotient)) {
        /* One floor() serves a whole chain: floor(a / b / c). */
        if (is_floored_quotient(dividend)) {
            become(rw, dividend, dividend->first);
        }
        rule_out(rw, rewrite_keeping_type(rw, quotient, "floor(_0)", NULL), IS_SIGNED);
    } else if (is_brief(quotient) && !type_has(divisor->type, IS_NEGATIVE)) {
        rewrite_keeping_type(rw, quotient, WITHOUT_REMAINDER, PARTS(dividend, divisor));
    } else {
        rule_out(rw, rewrite_keeping_type(rw, quotient, WITHOUT_FRACTION, NULL), IS_SIGNED);
    }
}

/* Whether it divides whole numbers in one of the three forms that give a whole number in 0.12. */
static bool is_whole_quotient(const Rewrite *rw, const Node *node) {
    Match found;
    if (node->type->was != WAS_INT) {
        return false;
    }
    return is_floored_quotient(node) || match(rw, node, WITHOUT_REMAINDER, &found) ||
           match(rw, node, "parseint(split(\".\", _1 / _2)[0], 10)", &found);
}

static void keep_whole(Rewrite *rw, Node *node) {
    if (divides_whole_numbers(node)) {
        divide(rw, node);
        return;
    }
    /* In ceil(a / b) the remainder was already gone, so ceil(floor(a / b)) would only mislead. */
    bool rounds = is_call_with(node, "ceil", 1) || is_call_with(node, "floor", 1);
    if (rounds && is_whole_quotient(rw, node->first)) {
        become(rw, node, node->first);
    }
}

/* 0.12 prints "-0" where a sign reaches a zero. A sum or a difference loses the sign. */
static void keep_zero_unsigned(Rewrite *rw, Node *node) {
    bool may_be_signed_zero = node->type->was != WAS_STRING && type_has(node->type, IS_SIGNED) &&
                              may_well_be_zero(node->type);
    if (!may_be_signed_zero || !use_has(node->use, USE_TEXT)) {
        return;
    }
    if (node->op == OP_NEGATE) {
        node = rewrite_to(rw, node, "0 - _1", PARTS(node->first));
    } else {
        node = rewrite_to(rw, node, "_0 + 0", NULL);
    }
    rule_out(rw, node, IS_SIGNED);
}

static void fit_number(Rewrite *rw, Node *node) {
    bool may_have_fraction = node->type->was == WAS_FLOAT && type_has(node->type, IS_FRACTION);
    if (node->want == WANT_INT && may_have_fraction) {
        as_whole(rw, node);
    } else if (!is_wanted_as_number(node)) {
        keep_zero_unsigned(rw, node);
    }
}

const Rule RULE_WHOLE_NUMBERS = {
    .doc = {.name = "whole-numbers",
            .applies = FROM_0_11,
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
