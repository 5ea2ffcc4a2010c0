/* The type constraints of variables. A constraint is a Type with no values; SHAPE_UNKNOWN is
 * "any", and a map with fields is an object. */
#ifndef ANALYZE_CONSTRAINT_H
#define ANALYZE_CONSTRAINT_H

#include "analyze/symbol.h"
#include "analyze/type.h"
#include "analyze/use.h"

/* Sets `declared` on each variable of an upgraded file, from what is written. */
void read_constraints(Project *project);
/* Sets it on a 0.11 variable whose use is complete, if that holds a list or a map. The backward
 * pass calls this, so that a variable which is handed on to another gets the other's type. */
void choose_collection_constraint(Symbol *variable);
/* Sets it on the other 0.11 variables, each after those that feed it. */
void choose_scalar_constraints(Project *project);

/* The shape that 0.11 required of a variable: by its type, else by its default, else a scalar. */
Shape declared_shape(const Node *variable);
/* The shapes that it asks of a value. `constraint` may be NULL. */
const Use *use_of_constraint(Arena *arena, const Type *constraint);
/* As one writes it: "list(string)". */
Str constraint_text(Arena *arena, const Type *constraint);

#endif
