/* What operators and numeric functions make of the visible values of their operands. */
#ifndef ANALYZE_ARITHMETIC_H
#define ANALYZE_ARITHMETIC_H

#include "analyze/type.h"
#include "syntax/tree/node.h"

/* 0.11 computes with floats if either operand is one, and else with ints, whatever the text. */
static inline Was was_of_operands(const Type *left, const Type *right) {
    return left->was == WAS_FLOAT || right->was == WAS_FLOAT ? WAS_FLOAT : WAS_INT;
}

/* An arithmetic operator's result. Sets `*overflows` if visible ints leave 64 bits. */
const Type *type_of_arithmetic(Arena *arena, Operator op, const Type *left, const Type *right,
                               bool *overflows);
/* The result of a numeric function whose arguments are typed. `base` is TYPE_INT or TYPE_FLOAT. */
const Type *type_of_numeric_call(Arena *arena, const Node *call, const Type *base);
/* As 0.11 converts a value for an operator or a branch. */
const Type *type_converted(Arena *arena, const Type *type, Was was);

#endif
