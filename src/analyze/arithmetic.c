/* Does 0.11's arithmetic on visible values. If var.size shows 2 and 3, var.size - 3 shows -1 and 0,
 * and so may be negative. */
#include "analyze/arithmetic.h"

#include "analyze/values.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* A double holds every whole number below this. */
static const double EXACT_WHOLE_LIMIT = 0x1p53;
/* A double up to this size is sure to fit in an int64_t. */
static const double SAFE_INT_LIMIT = 0x1p62;
/* A multiple of 1 / FINEST_FRACTION is short enough to be exact in both releases. */
static const double FINEST_FRACTION = 0x1p20;

/* A number with no visible value yet. */
static const Type *some_number(Arena *arena, Was was, unsigned traits) {
    return type_new(arena, (Type){.shape = SHAPE_SCALAR,
                                  .was = (uint8_t)was,
                                  .now = NOW_NUMBER,
                                  .traits = traits | NUMBER_TRAITS});
}

static const Type *add_value(Arena *arena, const Type *type, Str text, Was was) {
    return type_join(arena, type, type_of_text(arena, text, was, NOW_NUMBER));
}

static const Type *add_int(Arena *arena, const Type *type, int64_t number) {
    /* Most results are one digit, as that of count.index + 1 is, and need no formatting. */
    Str digits = STR("0123456789");
    if (number >= 0 && number < (int64_t)digits.size) {
        return add_value(arena, type, (Str){digits.data + number, 1}, WAS_INT);
    }
    return add_value(arena, type, str_format(arena, "%lld", (long long)number), WAS_INT);
}

static const Type *add_float(Arena *arena, const Type *type, double number, Was was) {
    if (!isfinite(number) || (was == WAS_INT && fabs(number) > SAFE_INT_LIMIT)) {
        return type_with(arena, type, IS_OPEN, 0);
    }
    if (was == WAS_INT) {
        return add_int(arena, type, (int64_t)number);
    }
    return add_value(arena, type, decimal_text(arena, number), was);
}

/* Operators */

/* False if the result does not fit. A divisor must not be 0. */
static bool apply_to_ints(Operator op, int64_t a, int64_t b, int64_t *result) {
    switch (op) {
    case OP_ADD:
        return !__builtin_add_overflow(a, b, result);
    case OP_SUBTRACT:
        return !__builtin_sub_overflow(a, b, result);
    case OP_MULTIPLY:
        return !__builtin_mul_overflow(a, b, result);
    case OP_DIVIDE:
        if (a == INT64_MIN && b == -1) {
            return false;
        }
        *result = a / b;
        return true;
    default:
        /* The processor traps on INT64_MIN % -1. */
        *result = b == -1 ? 0 : a % b;
        return true;
    }
}

static double apply_to_floats(Operator op, double a, double b) {
    switch (op) {
    case OP_ADD:
        return a + b;
    case OP_SUBTRACT:
        return a - b;
    case OP_MULTIPLY:
        return a * b;
    default:
        return a / b;
    }
}

/* Whether 0.11's 64-bit floats round it, where 0.12's longer ones do not: 0.1 is, and 0.25 is not.
 */
static bool is_inexact(double number) {
    if (number == floor(number)) {
        return fabs(number) >= EXACT_WHOLE_LIMIT;
    }
    if (number * FINEST_FRACTION != floor(number * FINEST_FRACTION)) {
        return true;
    }
    char text[sizeof "-1.23456789012345e-308"];
    snprintf(text, sizeof text, "%.15g", number);
    return strtod(text, NULL) != number;
}

static bool has_inexact_reciprocal(double number) {
    return number != 0 && is_inexact(1 / number);
}

static const Type *add_float_result(Arena *arena, const Type *result, Operator op, Str left,
                                    Str right) {
    double a = 0;
    double b = 0;
    if (!read_float(left, &a) || !read_float(right, &b)) {
        return result;
    }
    double number = apply_to_floats(op, a, b);
    result = add_float(arena, result, number, WAS_FLOAT);
    bool only_negates = op == OP_SUBTRACT && a == 0;
    if (only_negates || !isfinite(number)) {
        return result;
    }
    if (is_inexact(a) || is_inexact(b) || is_inexact(number)) {
        return type_with(arena, result, IS_INEXACT, 0);
    }
    return result;
}

static const Type *add_int_result(Arena *arena, const Type *result, Operator op, Str left,
                                  Str right, bool *overflows) {
    int64_t a = 0;
    int64_t b = 0;
    if (!read_int(left, &a) || !read_int(right, &b) || (op_divides(op) && b == 0)) {
        return result;
    }
    int64_t number = 0;
    if (!apply_to_ints(op, a, b, &number)) {
        *overflows = true;
        return type_with(arena, result, IS_OPEN, 0);
    }
    return add_int(arena, result, number);
}

/* For operands that have unseen values, which are taken to be whole and not negative. */
static bool unseen_result_may_be_negative(Operator op, const Type *left, const Type *right) {
    if (op == OP_SUBTRACT || type_has(left, IS_NEGATIVE)) {
        return true;
    }
    /* A remainder has the sign of its left side. */
    return op != OP_MODULO && type_has(right, IS_NEGATIVE);
}

static unsigned traits_of_unseen_floats(Operator op, const Type *left, const Type *right) {
    unsigned traits = (left->traits | right->traits) & IS_FRACTION;
    bool (*spoils_result)(double) = is_inexact;
    if (op == OP_DIVIDE) {
        traits |= IS_FRACTION;
        spoils_result = has_inexact_reciprocal;
    }
    if (any_visible_number(left, is_inexact) || any_visible_number(right, spoils_result)) {
        traits |= IS_INEXACT;
    }
    return traits;
}

/* 0.12 keeps the sign of a zero: 0 * -1 prints as "-0". */
static bool may_give_signed_zero(Operator op, const Type *left, const Type *right, Was was) {
    switch (op) {
    case OP_ADD:
        return type_has(left, IS_SIGNED) && type_has(right, IS_SIGNED);
    case OP_SUBTRACT:
        return type_has(left, IS_SIGNED);
    default:
        /* A product of floats was "-0" in 0.11 too. */
        if (was == WAS_FLOAT) {
            return type_has(left, IS_SIGNED) || type_has(right, IS_SIGNED);
        }
        return type_has(left, IS_NEGATIVE | IS_SIGNED) || type_has(right, IS_NEGATIVE | IS_SIGNED);
    }
}

/* The traits that the visible results will not show. */
static unsigned traits_of_operation(Operator op, const Type *left, const Type *right, Was was) {
    unsigned traits = 0;
    if (may_give_signed_zero(op, left, right, was)) {
        traits |= IS_SIGNED;
    }
    if (was == WAS_FLOAT) {
        traits |= (left->traits | right->traits) & IS_INEXACT;
    }
    if (!type_has(left, IS_OPEN) && !type_has(right, IS_OPEN)) {
        return traits;
    }
    if (unseen_result_may_be_negative(op, left, right)) {
        traits |= IS_NEGATIVE;
    }
    if (was == WAS_FLOAT) {
        traits |= traits_of_unseen_floats(op, left, right);
    }
    return traits | IS_OPEN;
}

const Type *type_of_arithmetic(Arena *arena, Operator op, const Type *left, const Type *right,
                               bool *overflows) {
    Was was = was_of_operands(left, right);
    const Type *result = some_number(arena, was, traits_of_operation(op, left, right, was));
    for (size_t r = 0; r < type_value_count(right); r++) {
        for (size_t l = 0; l < type_value_count(left); l++) {
            Str a = left->values[l];
            Str b = right->values[r];
            if (was == WAS_FLOAT) {
                result = add_float_result(arena, result, op, a, b);
            } else {
                result = add_int_result(arena, result, op, a, b, overflows);
            }
        }
    }
    return result;
}

/* Functions */

static double sign_of(double number) {
    return number == 0 ? 0 : copysign(1, number);
}

static double logarithm(double number, double base) {
    return log(number) / log(base);
}

/* A function that is not listed, such as tonumber(), gives its first argument. */
static double apply_function(Str name, double a, double b) {
    static const struct {
        const char *name;
        double (*of_one)(double);
        double (*of_two)(double, double);
    } FUNCTIONS[] = {
        {"abs", fabs, NULL},      {"ceil", ceil, NULL},      {"floor", floor, NULL},
        {"log", NULL, logarithm}, {"max", NULL, fmax},       {"min", NULL, fmin},
        {"pow", NULL, pow},       {"signum", sign_of, NULL},
    };
    for (size_t i = 0; i < COUNT_OF(FUNCTIONS); i++) {
        if (str_is(name, FUNCTIONS[i].name)) {
            return FUNCTIONS[i].of_one ? FUNCTIONS[i].of_one(a) : FUNCTIONS[i].of_two(a, b);
        }
    }
    return a;
}

static bool function_may_be_negative(Str name, const Type *a, const Type *b) {
    if (str_is(name, "abs")) {
        return false;
    }
    if (str_is(name, "max")) {
        return type_has(a, IS_NEGATIVE) && type_has(b, IS_NEGATIVE);
    }
    return type_has(a, IS_NEGATIVE) || type_has(b, IS_NEGATIVE);
}

static unsigned traits_of_function(Str name, const Type *a, const Type *b, Was was) {
    unsigned inherited = IS_OPEN;
    if (was == WAS_FLOAT) {
        inherited |= IS_INEXACT | IS_FRACTION;
    }
    if (!str_among(name, "abs ceil floor signum")) {
        inherited |= IS_SIGNED;
    }
    unsigned traits = (a->traits | b->traits) & inherited;
    if (str_is(name, "log") || (str_is(name, "pow") && type_has(b, IS_NEGATIVE))) {
        traits |= IS_FRACTION;
    }
    if (traits & IS_OPEN && function_may_be_negative(name, a, b)) {
        traits |= IS_NEGATIVE;
    }
    return traits;
}

static const Type *add_function_result(Arena *arena, const Type *result, Str name, Str first,
                                       Str second) {
    double a = 0;
    double b = 0;
    if (!read_float(first, &a) || !read_float(second, &b)) {
        return result;
    }
    return add_float(arena, result, apply_function(name, a, b), result->was);
}

/* For a function of one value: floor(x), and also pow(x, x). */
static const Type *fold_each(Arena *arena, Str name, const Type *x, Was was) {
    const Type *result = some_number(arena, was, traits_of_function(name, x, x, was));
    for (size_t i = 0; i < type_value_count(x); i++) {
        result = add_function_result(arena, result, name, x->values[i], x->values[i]);
    }
    return result;
}

static const Type *fold_pairs(Arena *arena, Str name, const Type *a, const Type *b, Was was) {
    const Type *result = some_number(arena, was, traits_of_function(name, a, b, was));
    for (size_t j = 0; j < type_value_count(b); j++) {
        for (size_t i = 0; i < type_value_count(a); i++) {
            result = add_function_result(arena, result, name, a->values[i], b->values[j]);
        }
    }
    return result;
}

static bool read_same_symbol(const Node *a, const Node *b) {
    return a->kind == NODE_REFERENCE && b->kind == NODE_REFERENCE && a->symbol == b->symbol &&
           a->type == b->type;
}

const Type *type_of_numeric_call(Arena *arena, const Node *call, const Type *base) {
    const Node *first = call->first;
    bool takes_numbers = !str_among(call->text, "length index parseint sum");
    if (!first || !takes_numbers) {
        return base;
    }
    const Type *result = first->type;
    const Node *rest = first->next;
    if (!rest) {
        return fold_each(arena, call->text, result, base->was);
    }
    if (read_same_symbol(first, rest)) {
        result = fold_each(arena, call->text, result, base->was);
        rest = rest->next;
    }
    /* max(a, b, c) is max(max(a, b), c). */
    for (; rest; rest = rest->next) {
        result = fold_pairs(arena, call->text, result, rest->type, base->was);
    }
    return result;
}

const Type *type_converted(Arena *arena, const Type *type, Was was) {
    if (type->was == was || was == WAS_STRING) {
        return type;
    }
    if (was == WAS_BOOL) {
        return &TYPE_BOOL;
    }
    return fold_each(arena, STR("tonumber"), type, was);
}
