/* Reads of a terraform_remote_state's outputs, where the tree or a state shows them. */
#ifndef ANALYZE_REMOTE_OUTPUTS_H
#define ANALYZE_REMOTE_OUTPUTS_H

#include "analyze/symbol.h"
#include "analyze/type.h"

/* Each takes a reference for which is_remote_state_reference() holds. */

/* The step that names the output: `id` in net.id, or in net.outputs.id once that is written. NULL
 * if it reads something else. */
Node *remote_output_step(const Unit *unit, const Node *reference);
/* The declarations of the output, in each module of the tree that may have written the state. */
Symbols remote_output_symbols(const Unit *unit, const Node *reference);
/* What 0.11 code reads there: text until the producer has applied with a later release, and that
 * release's types afterwards. TYPE_FOREIGN unless it is known. */
const Type *remote_output_type(const Unit *unit, const Node *reference);

#endif
