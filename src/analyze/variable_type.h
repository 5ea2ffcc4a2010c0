/* The types of variables, locals and outputs, from the values that are given to them. */
#ifndef ANALYZE_VARIABLE_TYPE_H
#define ANALYZE_VARIABLE_TYPE_H

#include "analyze/symbol.h"
#include "analyze/type.h"

/* Everything that the tree gives to a variable, local or output. */
const Type *type_of_inputs(const Symbol *symbol);
/* What a reference to the variable gives: those values, and others from outside. */
const Type *type_of_variable(const Symbol *variable, const Type *given);

#endif
