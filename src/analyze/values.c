#include "analyze/values.h"

#include "base/unicode.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { NUMBER_ROOM = 400, DOUBLE_DIGITS = 17 };

static bool terminate(Str text, char copy[NUMBER_ROOM]) {
    Str digits = str_from(text, text.size && (text.data[0] == '-' || text.data[0] == '+'));
    if (!digits.size || text.size >= NUMBER_ROOM ||
        (!is_digit(digits.data[0]) && digits.data[0] != '.')) {
        return false;
    }
    *(char *)mempcpy(copy, text.data, text.size) = '\0';
    errno = 0;
    return true;
}

bool read_int(Str text, int64_t *number) {
    char copy[NUMBER_ROOM];
    char *end = NULL;
    if (!terminate(text, copy)) {
        return false;
    }
    *number = strtoll(copy, &end, 0);
    return end == copy + text.size && !errno;
}

bool read_float(Str text, double *number) {
    char copy[NUMBER_ROOM];
    char *end = NULL;
    if (!terminate(text, copy) || strpbrk(copy, "xX")) {
        return false;
    }
    *number = strtod(copy, &end);
    return end == copy + text.size && isfinite(*number);
}

bool is_canonical_number(Str text) {
    bool negative = str_starts(text, STR("-"));
    Str fraction = str_from(text, negative);
    Str whole = str_cut(&fraction, '.');
    bool has_point = whole.size + negative < text.size;
    return str_all_digits(whole) && (whole.size == 1 || whole.data[0] != '0') &&
           !str_is(text, "-0") &&
           (!has_point || (str_all_digits(fraction) && !str_ends(fraction, STR("0"))));
}

Str decimal_text(Arena *arena, double number) {
    char text[NUMBER_ROOM];
    int digits = 0;
    do {
        snprintf(text, sizeof text, "%.*e", digits, number);
    } while (strtod(text, NULL) != number && ++digits < DOUBLE_DIGITS);
    const char *exponent = strchr(text, 'e');
    int decimals = digits - (exponent ? (int)strtol(exponent + 1, NULL, 10) : 0);
    return str_format(arena, "%.*f", decimals > 0 ? decimals : 0, number);
}

static unsigned traits_of_word(Str text) {
    if (str_is(text, "true") || str_is(text, "false")) {
        return IS_BOOL_WORD;
    }
    if (str_is(text, "1") || str_is(text, "0")) {
        return 0;
    }
    bool short_word = text.size && text.size <= STR("false").size && strchr("tTfF", text.data[0]);
    return IS_NOT_A_FLAG | (!short_word                                ? 0U
                            : text.size == 1                           ? IS_BOOL_LETTER
                            : str_among(text, "True TRUE False FALSE") ? IS_CAPITALISED
                                                                       : 0U);
}

static bool has_fraction(Str text) {
    return str_all_digits(str_cut(&text, '.')) && str_all_digits(text);
}

unsigned traits_of_text(Str text) {
    if (!text.size) {
        return IS_EMPTY | IS_BLANK | IS_NOT_A_FLAG;
    }
    unsigned traits = traits_of_word(text);
    bool wide = false;
    bool markup = false;
    for (size_t i = 0; i < text.size; i++) {
        unsigned char c = (unsigned char)text.data[i];
        wide |= c >= 0x80 || c == '\r';
        markup |= c == '<' || c == '>' || c == '&';
    }
    traits |= (wide ? IS_NON_ASCII : 0U) | (markup ? HAS_MARKUP : 0U);
    bool negative = text.data[0] == '-';
    Str digits = str_from(text, negative);
    if (digits.size && is_digit(digits.data[0])) {
        traits |= (negative ? IS_NEGATIVE : 0U) | (has_fraction(digits) ? IS_FRACTION : 0U);
        traits |= str_starts(digits, STR("0x")) || str_starts(digits, STR("0X")) ? IS_HEX : 0U;
        /* "07" is 7 in both. */
        Str significant = digits;
        while (str_starts(significant, STR("0"))) {
            significant = str_from(significant, 1);
        }
        traits |= significant.size > 1 && significant.size < digits.size && str_all_digits(digits)
                      ? IS_OCTAL
                      : 0U;
    }
    return traits;
}

const Type *type_of_text(Arena *arena, const Str *text, Was was, Now now) {
    unsigned traits = traits_of_text(*text) | (now == NOW_NUMBER ? NUMBER_TRAITS : 0U);
    return type_new(arena, (Type){.shape = SHAPE_SCALAR,
                                  .was = (uint8_t)was,
                                  .now = (uint8_t)now,
                                  .traits = traits,
                                  .values = text,
                                  .count = 1});
}

static const Type *add_value(Arena *arena, const Type *type, Str text, Was was) {
    Str *kept = ARENA_NEW(arena, Str);
    *kept = text;
    return type_join(arena, type, type_of_text(arena, kept, was, NOW_NUMBER));
}

static const Type *add_int(Arena *arena, const Type *type, int64_t number) {
    return add_value(arena, type, str_format(arena, "%lld", (long long)number), WAS_INT);
}

static const Type *add_float(Arena *arena, const Type *type, double number, Was was) {
    if (!isfinite(number) || (was == WAS_INT && fabs(number) > 0x1p62)) {
        return type_with(arena, type, IS_OPEN, 0);
    }
    return was == WAS_INT ? add_int(arena, type, (int64_t)number)
                          : add_value(arena, type, decimal_text(arena, number), was);
}

/* A number with no visible value yet. */
static const Type *no_number(Arena *arena, Was was, unsigned traits) {
    return type_new(arena, (Type){.shape = SHAPE_SCALAR,
                                  .was = (uint8_t)was,
                                  .now = NOW_NUMBER,
                                  .traits = traits | NUMBER_TRAITS});
}

static bool apply_to_ints(Operator op, int64_t a, int64_t b, int64_t *result) {
    switch (op) {
    case OP_ADD:
        return !__builtin_add_overflow(a, b, result);
    case OP_SUBTRACT:
        return !__builtin_sub_overflow(a, b, result);
    case OP_MULTIPLY:
        return !__builtin_mul_overflow(a, b, result);
    default:
        if (b == -1) {
            return !__builtin_mul_overflow(op == OP_DIVIDE ? a : 0, b, result);
        }
        *result = op == OP_DIVIDE ? a / b : a % b;
        return true;
    }
}

/* Halves, quarters and so on, of a modest size, are exact in both engines. */
static bool is_inexact(double number) {
    if (number == floor(number)) {
        return fabs(number) >= 0x1p53;
    }
    char text[NUMBER_ROOM];
    snprintf(text, sizeof text, "%.15g", number);
    return number * 0x1p20 != floor(number * 0x1p20) || strtod(text, NULL) != number;
}

static const Type *fold_floats(Arena *arena, const Type *result, Operator op, Str left, Str right) {
    double a = 0;
    double b = 0;
    if (!read_float(left, &a) || !read_float(right, &b)) {
        return result;
    }
    double number = op == OP_ADD        ? a + b
                    : op == OP_SUBTRACT ? a - b
                    : op == OP_MULTIPLY ? a * b
                                        : a / b;
    bool negation = op == OP_SUBTRACT && a == 0;
    bool inexact =
        !negation && isfinite(number) && (is_inexact(a) || is_inexact(b) || is_inexact(number));
    return type_with(arena, add_float(arena, result, number, WAS_FLOAT), inexact ? IS_INEXACT : 0U,
                     0);
}

static bool has_inexact_reciprocal(double number) {
    return number != 0 && is_inexact(1 / number);
}

/* Unseen operands are taken to be whole numbers. */
static unsigned traits_of_unseen_floats(Operator op, const Type *left, const Type *right) {
    bool inexact = any_visible_number(left, is_inexact) ||
                   any_visible_number(right, op == OP_DIVIDE ? has_inexact_reciprocal : is_inexact);
    return (inexact ? IS_INEXACT : 0U) |
           (op == OP_DIVIDE ? IS_FRACTION : (left->traits | right->traits) & IS_FRACTION);
}

const Type *type_of_arithmetic(Arena *arena, Operator op, const Type *left, const Type *right,
                               bool *overflows) {
    bool floats = left->was == WAS_FLOAT || right->was == WAS_FLOAT;
    unsigned traits = (left->traits | right->traits) & (IS_OPEN | IS_INEXACT);
    if (traits & IS_OPEN) {
        traits |= op == OP_SUBTRACT
                      ? IS_NEGATIVE
                      : (left->traits | (op == OP_MODULO ? 0 : right->traits)) & IS_NEGATIVE;
    }
    /* A product of floats was "-0" in 0.11 too. */
    unsigned signs = floats ? IS_SIGNED : IS_NEGATIVE | IS_SIGNED;
    unsigned sign = op >= OP_MULTIPLY
                        ? (left->traits | right->traits) & signs
                        : left->traits & (op == OP_ADD ? right->traits : ~0U) & IS_SIGNED;
    traits |= sign ? IS_SIGNED : 0U;
    if (floats && traits & IS_OPEN) {
        traits |= traits_of_unseen_floats(op, left, right);
    }
    const Type *result = no_number(arena, floats ? WAS_FLOAT : WAS_INT,
                                   floats ? traits : traits & ~(unsigned)IS_INEXACT);
    for (size_t i = 0; i < type_value_count(left) * type_value_count(right); i++) {
        Str a = left->values[i % left->count];
        Str b = right->values[i / left->count];
        int64_t x = 0;
        int64_t y = 0;
        if (floats) {
            result = fold_floats(arena, result, op, a, b);
        } else if (read_int(a, &x) && read_int(b, &y) && (y || op < OP_DIVIDE)) {
            bool fits = apply_to_ints(op, x, y, &x);
            *overflows |= !fits;
            result = fits ? add_int(arena, result, x) : type_with(arena, result, IS_OPEN, 0);
        }
    }
    return result;
}

static double apply_function(Str name, double a, double b) {
    static const struct {
        const char *name;
        double (*of_one)(double);
        double (*of_two)(double, double);
    } functions[] = {{"abs", fabs, NULL}, {"ceil", ceil, NULL}, {"floor", floor, NULL},
                     {"max", NULL, fmax}, {"min", NULL, fmin},  {"pow", NULL, pow}};
    for (size_t i = 0; i < COUNT_OF(functions); i++) {
        if (str_is(name, functions[i].name)) {
            return functions[i].of_one ? functions[i].of_one(a) : functions[i].of_two(a, b);
        }
    }
    return str_is(name, "log") ? log(a) / log(b) : str_is(name, "signum") ? (a > 0) - (a < 0) : a;
}

static const Type *fold_function(Arena *arena, Str name, const Type *a, const Type *b, Was was) {
    unsigned traits =
        (a->traits | b->traits) & (IS_OPEN | (was == WAS_FLOAT ? IS_INEXACT | IS_FRACTION : 0U) |
                                   (str_among(name, "abs ceil floor signum") ? 0U : IS_SIGNED));
    traits |=
        str_is(name, "log") || (str_is(name, "pow") && type_has(b, IS_NEGATIVE)) ? IS_FRACTION : 0U;
    unsigned negative = str_is(name, "max")   ? a->traits & b->traits
                        : str_is(name, "abs") ? 0
                                              : a->traits | b->traits;
    const Type *result =
        no_number(arena, was, traits | (traits & IS_OPEN ? negative & IS_NEGATIVE : 0));
    for (size_t i = 0; i < type_value_count(a) * (a == b ? 1 : type_value_count(b)); i++) {
        double x = 0;
        double y = 0;
        if (read_float(a->values[i % a->count], &x) &&
            read_float(b->values[a == b ? i : i / a->count], &y)) {
            result = add_float(arena, result, apply_function(name, x, y), was);
        }
    }
    return result;
}

const Type *type_of_numeric_call(Arena *arena, const Node *call, const Type *base) {
    if (!call->first || str_among(call->text, "length index parseint sum")) {
        return base;
    }
    const Node *second = call->first->next ? call->first->next : call->first;
    const Type *result =
        fold_function(arena, call->text, call->first->type, second->type, base->was);
    for (const Node *more = second->next; more; more = more->next) {
        result = fold_function(arena, call->text, result, more->type, base->was);
    }
    return result;
}

const Type *type_converted(Arena *arena, const Type *type, Was was) {
    if (type->was == was || was == WAS_STRING) {
        return type;
    }
    return was == WAS_BOOL ? &TYPE_BOOL : fold_function(arena, STR(""), type, type, was);
}

bool any_visible_number(const Type *type, bool (*test)(double)) {
    for (size_t i = 0; i < type_value_count(type); i++) {
        double number = 0;
        if (read_float(type->values[i], &number) && test(number)) {
            return true;
        }
    }
    return false;
}

bool may_well_be_zero(const Type *type) {
    return !type_value_count(type) || type_has(type, IS_OPEN) || type_shows_value(type, "0");
}
