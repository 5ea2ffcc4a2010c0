/* The type constraints of variables. A constraint is a Type with no values; SHAPE_UNKNOWN is
 * "any", and a map with fields is an object. */
#ifndef ANALYZE_CONSTRAINT_H
#define ANALYZE_CONSTRAINT_H

#include "analyze/symbol.h"
#include "analyze/type.h"
#include "analyze/use.h"

/* Sets `declared` on each variable of an upgraded file, from what is written. */
void read_constraints(Project *project);
/* Sets it on each 0.11 variable, from its values and uses. */
void choose_constraints(Project *project);

/* Everything that the tree gives to a variable, local or output. */
const Type *type_of_inputs(const Symbol *symbol);
/* What a reference to the variable gives: those values, and others from outside. */
const Type *type_of_variable(const Symbol *variable, const Type *given);
/* The shape that 0.11 required of it. */
Shape declared_shape(const Node *variable);
const Use *use_of_constraint(Arena *arena, const Type *constraint);
Str constraint_text(Arena *arena, const Type *constraint);

#endif
