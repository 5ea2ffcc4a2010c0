/* Makes an expression have a given type in 0.12, in the plainest way. Each of these does nothing
 * if it has that type already, and returns what then stands in its place. */
#ifndef RULES_CONVERT_H
#define RULES_CONVERT_H

#include "rules/rule.h"

/* A string, or a collection with only strings in it. */
Node *as_string(Rewrite *rw, Node *node);
Node *as_number(Rewrite *rw, Node *node);
Node *as_bool(Rewrite *rw, Node *node);
Node *as_list(Rewrite *rw, Node *node);
/* Drops the fraction, toward zero. */
Node *as_whole(Rewrite *rw, Node *node);
/* Applies a conversion to a string, in which @ is the scalar, to every scalar inside a value. */
Node *map_scalars(Rewrite *rw, Node *node, const char *conversion);
/* The type that a value has after that. */
const Type *type_as_strings(Arena *arena, const Type *type);

/* Turns a splat into a for, by a pattern in which _0 is the list and _1 is what is read of each
 * `item`. Returns that part. */
Node *loop_over_splat(Rewrite *rw, Node *reference, Node *splat, const char *pattern);

/* 0.12 finds no common type for these, unless a string is among them. */
bool mixes_bools_and_numbers(const Type *type);
/* A rule may leave a literal inside a template, where it reads better as text. */
void absorb_literals(Rewrite *rw, Node *template);

/* The lookup(), element() or index that takes the last pick from `node`, or `node` itself. */
Node *outermost_pick(Node *node);
bool is_literal(const Node *node);
/* Whether it is short enough to be written twice. */
bool is_brief(const Node *node);
/* Whether it is only tested, so that 0.12 converts it to a bool by itself. */
bool is_condition(const Node *node);

#endif
