/* Which values Terraform 1.x takes for sensitive. */
#ifndef ANALYZE_SECRECY_H
#define ANALYZE_SECRECY_H

#include "analyze/symbol.h"

/* A symbol's `secrecy`. A module may be given a secret by one call and not by another.
 * A value is newly secret if only a later release of its provider calls it sensitive. */
typedef enum Secrecy { NOT_SECRET, SECRET_IF_GIVEN, SECRET, NEWLY_SECRET } Secrecy;

/* Records the secrecy of a value and of what it is given to. Call it on each value in the order of
 * `project->ordered`, once its expression is final. */
void follow_secrets(Symbol *value);
/* Whether an expression is a secret, or holds one anywhere. `root` may be NULL. */
Secrecy secrecy_of(Unit *unit, const Node *root);
/* Whether a variable or an output says sensitive = true. */
bool is_marked_sensitive(const Node *block);

#endif
