/* Questions about the scalars inside a value, each with the use that is made of it. */
#ifndef ANALYZE_PARTS_H
#define ANALYZE_PARTS_H

#include "analyze/type.h"
#include "analyze/use.h"

typedef bool ScalarTest(const Type *scalar, const Use *use);

/* Whether some scalar that is put to one of `uses` passes the test. */
bool any_scalar(Arena *arena, const Type *type, const Use *use, ScalarTest *test, unsigned uses);
/* Fills in the shapes that the type lacks and the use shows: what join() takes is a list. */
const Type *type_as_used(Arena *arena, const Type *type, const Use *use);
/* Takes a value of unknown shape for a scalar, or for the item of a collection with `traits`. */
const Type *type_in_shape(Arena *arena, const Type *unknown, Shape shape, unsigned traits);
/* The type once each of its scalars has been through `change`. */
const Type *type_with_scalars(Arena *arena, const Type *type, void (*change)(Type *scalar));

/* Between a Shape and the flags AS_SCALAR, AS_LIST and AS_MAP of a use. */
Shape shape_of_flags(unsigned flags);
unsigned flags_of_shape(Shape shape);

#endif
