/* Variables that may be given a bare bool whose text matters.
 *
 * 0.11 turned a bare true into "1", and left "true" as it was. Callers and variable files that the
 * tree does not show may pass either, so such a variable "keeps its bools": it gets no type that
 * would convert them, and the code that reads it tells them apart. */
#ifndef ANALYZE_FLAGS_H
#define ANALYZE_FLAGS_H

#include "analyze/symbol.h"
#include "analyze/type.h"
#include "analyze/use.h"

/* For a variable whose type and use are complete. */
bool must_keep_bools(const Symbol *variable);
/* Whether a value, or some part of it, may be a bare bool that is put to one of `uses`. */
bool flag_reaches(Arena *arena, const Type *type, const Use *use, unsigned uses);
/* Whether it is the merge(DEFAULT, var.x) written for a root's map that keeps its bools. */
bool merges_kept_bools(const Node *node);
/* Whether an expression is true or false without quotes, or stands for such a bool. */
bool is_unquoted_bool(const Node *node);
/* Whether later code tells bools from strings here, in a form that an upgrade writes. */
bool tells_bools_apart(const Node *node);

#endif
