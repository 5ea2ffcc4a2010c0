/* The constraint of a 0.11 variable that holds a scalar. */
#ifndef ANALYZE_CHOOSE_SCALAR_H
#define ANALYZE_CHOOSE_SCALAR_H

#include "analyze/symbol.h"
#include "analyze/type.h"
#include "analyze/use.h"

extern const Type CONSTRAINT_STRING;

/* For one with no type, once the variables that feed it have theirs. `given` joins its inputs.
 * NULL if every type would change some value. */
const Type *choose_scalar(const Symbol *variable, const Type *given);
/* For one with a type. 0.11 knew only "string", but people also wrote "boolean" and "number". */
const Type *choose_as_written(Str written, const Type *given, const Use *use);

#endif
