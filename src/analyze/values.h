/* The visible values of scalars: what literals show, and what arithmetic makes of them. */
#ifndef ANALYZE_VALUES_H
#define ANALYZE_VALUES_H

#include "analyze/type.h"
#include "ast/node.h"

/* `text` must outlive the type. */
const Type *type_of_text(Arena *arena, const Str *text, Was was, Now now);
unsigned traits_of_text(Str text);

/* Reads text as 0.11 does where it wants an int ("010" is 8) or a float. */
bool read_int(Str text, int64_t *number);
bool read_float(Str text, double *number);
/* Whether 0.12 prints the number that `text` spells as exactly that text. */
bool is_canonical_number(Str text);
/* The shortest decimal that reads back as `number`, with no exponent. */
Str decimal_text(Arena *arena, double number);

/* An arithmetic operator's result. Sets `*overflows` if visible ints leave 64 bits. */
const Type *type_of_arithmetic(Arena *arena, Operator op, const Type *left, const Type *right,
                               bool *overflows);
/* The result of a numeric function whose arguments are typed. */
const Type *type_of_numeric_call(Arena *arena, const Node *call, const Type *base);
/* As 0.11 converts a value for an operator or a branch. */
const Type *type_converted(Arena *arena, const Type *type, Was was);
/* Whether a visible value is zero, or some value is not visible. */
bool may_well_be_zero(const Type *type);
bool any_visible_number(const Type *type, bool (*test)(double));

#endif
