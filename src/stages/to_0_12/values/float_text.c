/* A float that 0.11 printed with an exponent, as in "1.048576e+06". */
#include "rewrite/rule.h"

#include "analyze/values.h"
#include "rewrite/retype.h"

#include <math.h>

/* Go's %g writes an exponent outside this range. */
#define SMALLEST_PLAIN 1e-4
#define FIRST_WITH_EXPONENT 1e6

/* Taken as the most that a list holds, or that a variable with small values is given. */
enum { MOST_ITEMS = 999 };
enum { DEEPEST = 16 };

static bool has_exponent(double number) {
    return fabs(number) >= FIRST_WITH_EXPONENT || (number != 0 && fabs(number) < SMALLEST_PLAIN);
}

static double largest_shown(const Type *type) {
    double largest = 0;
    for (size_t i = 0; i < type_value_count(type); i++) {
        double number = 0;
        if (read_float(type->values[i], &number)) {
            largest = fmax(largest, fabs(number));
        }
    }
    return largest;
}

static double bound_of(const Node *node, unsigned depth);

static double bound_of_call(const Node *call, unsigned depth) {
    if (str_among(call->text, "length index log")) {
        return MOST_ITEMS;
    }
    if (str_is(call->text, "min")) {
        double least = INFINITY;
        FOR_CHILDREN (argument, call) {
            least = fmin(least, bound_of(argument, depth));
        }
        return least;
    }
    if (str_among(call->text, "abs ceil floor max tonumber")) {
        double most = 0;
        FOR_CHILDREN (argument, call) {
            most = fmax(most, bound_of(argument, depth));
        }
        return most;
    }
    return INFINITY;
}

static double bound_of_operation(const Node *operation, unsigned depth) {
    double left = bound_of(operation->first, depth);
    double right = bound_of(node_last(operation), depth);
    if (operation->op == OP_MULTIPLY) {
        return left * right;
    }
    if (operation->op != OP_DIVIDE) {
        return left + right;
    }
    /* A large divisor makes the result small enough for an exponent. */
    if (right <= (double)MOST_ITEMS) {
        return left * 2; /* allows for a divisor down to a half */
    }
    return INFINITY;
}

/* How large a number can get, going by the values that the tree shows. */
static double bound_of(const Node *node, unsigned depth) {
    node = node_unparenthesised(node);
    if (!node->type || depth >= DEEPEST) {
        return INFINITY;
    }
    bool shows_values = type_value_count(node->type) > 0;
    if (shows_values && !type_has(node->type, IS_OPEN)) {
        return largest_shown(node->type);
    }
    if (node->kind == NODE_CALL) {
        return bound_of_call(node, depth + 1);
    }
    if (node->kind == NODE_CONDITIONAL) {
        return fmax(bound_of(node->first->next, depth + 1), bound_of(node_last(node), depth + 1));
    }
    if (node->kind == NODE_BINARY) {
        return bound_of_operation(node, depth + 1);
    }
    if (shows_values) {
        return fmax(MOST_ITEMS, largest_shown(node->type));
    }
    return INFINITY;
}

static bool may_have_exponent(const Node *node) {
    if (any_visible_number(node->type, has_exponent)) {
        return true;
    }
    bool stays_small = !type_has(node->type, IS_OPEN) || bound_of(node, 0) < FIRST_WITH_EXPONENT;
    return !stays_small;
}

static void convert(Rewrite *rw, Node *node) {
    bool is_float = node->type->was == WAS_FLOAT && node->type->now == NOW_NUMBER;
    bool became_text = node->want == WANT_TEXT || node->want == WANT_STRING;
    if (is_float && became_text && use_has(node->use, USE_TEXT) && may_have_exponent(node)) {
        know_as_text(rw, rewrite_to(rw, node, "format(\"%g\", _0)", NULL));
    }
}

const Rule RULE_FLOAT_TEXT = {
    .doc = {.name = "float-text",
            .applies = FROM_0_11,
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
