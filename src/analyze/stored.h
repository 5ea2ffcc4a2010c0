/* Types that come from a state. A state is secret, so they have shapes and traits, and never a
 * visible value or key. A scalar's `now` has all that its producer may store with a later release.
 */
#ifndef ANALYZE_STORED_H
#define ANALYZE_STORED_H

#include "analyze/symbol.h"
#include "analyze/type.h"

/* What the module's states hold for an output that a terraform_remote_state read. NULL if they do
 * not show it. */
const Type *stored_remote_output(const Symbol *remote_state, Str output);
/* The same from the state file at an absolute path, which is read once for a group. NULL if it
 * cannot be read or lacks the output. */
const Type *stored_output_in_file(const Module *module, Str path, Str output);

#endif
