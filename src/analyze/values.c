/* Reads the text of a literal: the number that it spells, and the traits that set 0.11's reading of
 * it apart from 0.12's. */
#include "analyze/values.h"

#include "analyze/share.h"
#include "base/hash.h"

#include <errno.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { NUMBER_ROOM = 400, DOUBLE_DIGITS = 17, LONGEST_SHARED_TEXT = 32 };

static Str without_prefix(Str text, char prefix) {
    if (text.size && text.data[0] == prefix) {
        return str_from(text, 1);
    }
    return text;
}

/* Copies text that starts like a number, for strtod() and strtoll(). They would also take " 1" and
 * "inf", which Terraform refuses. */
static bool copy_number(Str text, char copy[NUMBER_ROOM]) {
    Str digits = without_prefix(text, '-');
    if (digits.size == text.size) {
        digits = without_prefix(text, '+');
    }
    bool starts_like_number = digits.size && (is_digit(digits.data[0]) || digits.data[0] == '.');
    if (!starts_like_number || text.size >= NUMBER_ROOM) {
        return false;
    }
    memcpy(copy, text.data, text.size);
    copy[text.size] = '\0';
    return true;
}

bool read_int(Str text, int64_t *number) {
    char copy[NUMBER_ROOM];
    if (!copy_number(text, copy)) {
        return false;
    }
    char *end = NULL;
    errno = 0;
    *number = strtoll(copy, &end, 0);
    return end == copy + text.size && !errno;
}

bool read_float(Str text, double *number) {
    char copy[NUMBER_ROOM];
    if (!copy_number(text, copy) || strpbrk(copy, "xX")) {
        return false;
    }
    char *end = NULL;
    *number = strtod(copy, &end);
    return end == copy + text.size && isfinite(*number);
}

bool is_canonical_number(Str text) {
    Str digits = without_prefix(text, '-');
    Str fraction = digits;
    Str whole = str_cut(&fraction, '.');
    bool has_leading_zero = whole.size > 1 && whole.data[0] == '0';
    if (!str_all_digits(whole) || has_leading_zero || str_is(text, "-0")) {
        return false;
    }
    bool has_point = whole.size < digits.size;
    return !has_point || (str_all_digits(fraction) && !str_ends(fraction, STR("0")));
}

bool is_bool_text(Str text) {
    return str_among(text, "true false 1 0");
}

Str decimal_text(Arena *arena, double number) {
    /* First find how many digits it takes, in the form 1.25e+02. */
    char text[NUMBER_ROOM];
    int digits = 0;
    for (; digits < DOUBLE_DIGITS; digits++) {
        snprintf(text, sizeof text, "%.*e", digits, number);
        if (strtod(text, NULL) == number) {
            break;
        }
    }
    int decimals = digits;
    const char *exponent = strchr(text, 'e');
    if (exponent) {
        decimals -= (int)strtol(exponent + 1, NULL, 10);
    }
    if (decimals < 0) {
        decimals = 0;
    }
    return str_format(arena, "%.*f", decimals, number);
}

/* 0.11 took all of these words as conditions. 0.12 takes only true, false, 1 and 0. */
static unsigned traits_as_condition(Str text) {
    if (str_is(text, "true") || str_is(text, "false")) {
        return IS_BOOL_WORD;
    }
    if (str_is(text, "1") || str_is(text, "0")) {
        return 0;
    }
    if (str_is(text, "t") || str_is(text, "T") || str_is(text, "f") || str_is(text, "F")) {
        return IS_NOT_A_FLAG | IS_BOOL_LETTER;
    }
    if (str_is(text, "True") || str_is(text, "TRUE") || str_is(text, "False") ||
        str_is(text, "FALSE")) {
        return IS_NOT_A_FLAG | IS_CAPITALISED;
    }
    return IS_NOT_A_FLAG;
}

static unsigned traits_of_bytes(Str text) {
    static const uint16_t TRAITS[UCHAR_MAX + 1] = {
        ['\r'] = IS_NON_ASCII, ['<'] = HAS_MARKUP, ['>'] = HAS_MARKUP, ['&'] = HAS_MARKUP};
    enum { LAST_ASCII = 0x7f };
    unsigned traits = 0;
    unsigned all_bits = 0;
    for (size_t i = 0; i < text.size; i++) {
        unsigned char byte = (unsigned char)text.data[i];
        traits |= TRAITS[byte];
        all_bits |= byte;
    }
    if (all_bits > LAST_ASCII) {
        traits |= IS_NON_ASCII;
    }
    return traits;
}

static bool has_fraction(Str text) {
    Str whole = str_cut(&text, '.');
    return str_all_digits(whole) && str_all_digits(text);
}

/* "010" was 8 and is now 10, but "07" is 7 in both. */
static bool differs_as_octal(Str digits) {
    size_t zeros = 0;
    while (zeros < digits.size && digits.data[zeros] == '0') {
        zeros++;
    }
    return zeros > 0 && digits.size - zeros > 1 && str_all_digits(digits);
}

static unsigned traits_as_number(Str text) {
    Str digits = without_prefix(text, '-');
    if (!digits.size || !is_digit(digits.data[0])) {
        return 0;
    }
    unsigned traits = 0;
    if (digits.size < text.size) {
        traits |= IS_NEGATIVE;
    }
    if (has_fraction(digits)) {
        traits |= IS_FRACTION;
    }
    if (str_starts(digits, STR("0x")) || str_starts(digits, STR("0X"))) {
        traits |= IS_HEX;
    }
    if (differs_as_octal(digits)) {
        traits |= IS_OCTAL;
    }
    return traits;
}

unsigned traits_of_text(Str text) {
    if (!text.size) {
        return IS_EMPTY | IS_BLANK | IS_NOT_A_FLAG;
    }
    return traits_as_condition(text) | traits_of_bytes(text) | traits_as_number(text);
}

static const Type *new_literal(Arena *arena, Str text, Was was, Now now) {
    struct {
        Type type;
        Str value;
    } *literal = arena_alloc_raw(arena, sizeof *literal);
    literal->value = text;
    literal->type = (Type){.shape = SHAPE_SCALAR,
                           .was = (uint8_t)was,
                           .now = (uint8_t)now,
                           .traits = traits_of_text(text),
                           .values = &literal->value,
                           .count = 1};
    if (now == NOW_NUMBER) {
        literal->type.traits |= NUMBER_TRAITS;
    }
    return &literal->type;
}

const Type *type_of_text(Arena *arena, Str text, Was was, Now now) {
    if (text.size > LONGEST_SHARED_TEXT) {
        return new_literal(arena, text, was, now);
    }
    uint64_t hash = recent_mix(recent_mix(str_hash(text), was), now);
    const Type **pair = recent_pair(recent_in(arena)->literals, hash);
    for (size_t i = 0; i < PAIR && pair[i]; i++) {
        if (pair[i]->was == was && pair[i]->now == now && str_equal(pair[i]->values[0], text)) {
            return pair[i];
        }
    }
    return recent_add(pair, new_literal(arena, text, was, now));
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
