/* Makes an expression have a given type in 0.12, in the plainest way. Each of these returns what
 * then stands in its place. */
#ifndef REWRITE_CONVERT_H
#define REWRITE_CONVERT_H

#include "rewrite/questions.h"
#include "rewrite/rule.h"

/* These four do nothing if the expression has the type already. */

/* A string, or a collection with only strings in it. */
Node *as_string(Rewrite *rw, Node *node);
Node *as_number(Rewrite *rw, Node *node);
Node *as_bool(Rewrite *rw, Node *node);
/* A list, where it may be a set. */
Node *as_list(Rewrite *rw, Node *node);

/* Drops the fraction, toward zero. */
Node *as_whole(Rewrite *rw, Node *node);
/* The same for a number of any sign, as a pattern that mentions it only once. */
#define WITHOUT_FRACTION "parseint(split(\".\", _0)[0], 10)"

/* A list that holds just this value. */
Node *wrap_in_list(Rewrite *rw, Node *node);

/* Applies a conversion to a string, in which @ is the scalar, to every scalar inside a value. */
Node *map_scalars(Rewrite *rw, Node *node, const char *conversion);
/* The same for the value of a new local that reads a variable, and serves all its uses. */
void map_scalars_in_local(Rewrite *rw, Symbol *local, const char *conversion);
/* The type that a value has after that. */
const Type *type_as_strings(Arena *arena, const Type *type);

#endif
