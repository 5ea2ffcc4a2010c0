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

/* The shape that 0.11 required of a variable: by its type, else by its default, else a scalar. */
Shape declared_shape(const Node *variable);
/* The shapes that it asks of a value. `constraint` may be NULL. */
const Use *use_of_constraint(Arena *arena, const Type *constraint);
/* As one writes it: "list(string)". */
Str constraint_text(Arena *arena, const Type *constraint);

#endif
