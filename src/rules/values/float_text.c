#include "rules/rule.h"

#include "analyze/values.h"

#include <math.h>

/* Taken as the most that a list holds, or that a variable with small values is given. */
enum { MOST_ITEMS = 999 };

static bool has_exponent(double number) {
    return fabs(number) >= 1e6 || (number != 0 && fabs(number) < 1e-4);
}

static double largest_shown(const Type *type) {
    double largest = 0;
    for (size_t i = 0; i < type_value_count(type); i++) {
        double number = 0;
        largest = read_float(type->values[i], &number) ? fmax(largest, fabs(number)) : largest;
    }
    return largest;
}

static double bound_of(const Node *node, unsigned depth);

static double bound_of_call(const Node *call, unsigned depth) {
    bool is_min = str_is(call->text, "min");
    if (str_among(call->text, "length index log")) {
        return MOST_ITEMS;
    }
    if (!is_min && !str_among(call->text, "abs ceil floor max tonumber")) {
        return INFINITY;
    }
    double bound = is_min ? INFINITY : 0;
    FOR_CHILDREN (argument, call) {
        double own = bound_of(argument, depth);
        bound = is_min ? fmin(bound, own) : fmax(bound, own);
    }
    return bound;
}

/* How large a number can get, going by the values that the tree shows. */
static double bound_of(const Node *node, unsigned depth) {
    enum { DEEPEST = 16 };
    node = node_unparenthesised(node);
    if (!node->type || ++depth > DEEPEST) {
        return INFINITY;
    }
    if (type_value_count(node->type) && !type_has(node->type, IS_OPEN)) {
        return largest_shown(node->type);
    }
    if (node->kind == NODE_CALL) {
        return bound_of_call(node, depth);
    }
    if (node->kind == NODE_CONDITIONAL) {
        return fmax(bound_of(node->first->next, depth), bound_of(node_last(node), depth));
    }
    if (node->kind != NODE_BINARY) {
        return type_value_count(node->type) ? fmax(MOST_ITEMS, largest_shown(node->type))
                                            : INFINITY;
    }
    double left = bound_of(node->first, depth);
    double right = bound_of(node_last(node), depth);
    if (node->op == OP_DIVIDE) {
        /* A large divisor makes the result small enough for an exponent. */
        return right <= MOST_ITEMS ? left * 2 : INFINITY;
    }
    return node->op == OP_MULTIPLY ? left * right : left + right;
}

static bool may_have_exponent(const Node *node) {
    return any_visible_number(node->type, has_exponent) ||
           (type_has(node->type, IS_OPEN) && !(bound_of(node, 0) < 1e6));
}

static void convert(Rewrite *rw, Node *node) {
    if ((node->want == WANT_TEXT || node->want == WANT_STRING) && node->type->was == WAS_FLOAT &&
        node->type->now == NOW_NUMBER && use_has(node->use, USE_TEXT) && may_have_exponent(node)) {
        node = rewrite_to(rw, node, "format(\"%g\", _0)", NULL);
        node->type = type_with(rw->arena, type_stored(rw->arena, node->type), 0, IS_SIGNED);
    }
}

const Rule RULE_FLOAT_TEXT = {
    .doc = {.name = "float-text",
            .applies = TO_0_11,
            .summary = "Keeps the exponent in the text of a large or small float",
            .reason =
                "0.11 writes a float from a million up, or below 0.0001, with an exponent. 0.12 "
                "writes all its digits. The form is kept unless the tree shows that the number "
                "stays small.",
            .before = "locals {\n"
                      "  label = \"size-${pow(2, 20)}\"\n"
                      "}",
            .after = "locals {\n"
                     "  label = \"size-${format(\"%g\", pow(2, 20))}\"\n"
                     "}"},
    .fit = convert,
};
