/* The visible values of scalars: what their text shows, and the numbers that it spells. */
#ifndef ANALYZE_VALUES_H
#define ANALYZE_VALUES_H

#include "analyze/type.h"

/* A scalar with one value. The bytes of `text` must last as long as the arena. */
const Type *type_of_text(Arena *arena, Str text, Was was, Now now);
unsigned traits_of_text(Str text);

/* Reads text as 0.11 does where it wants an int ("010" is 8) or a float. */
bool read_int(Str text, int64_t *number);
bool read_float(Str text, double *number);
/* Whether 0.12 prints the number that `text` spells as exactly that text. */
bool is_canonical_number(Str text);
/* Whether 0.12 converts the string to a bool. */
bool is_bool_text(Str text);
/* The shortest decimal that reads back as `number`, with no exponent. */
Str decimal_text(Arena *arena, double number);

/* Whether a visible value is zero, or some value is not visible. */
bool may_well_be_zero(const Type *type);
bool any_visible_number(const Type *type, bool (*test)(double));

#endif
