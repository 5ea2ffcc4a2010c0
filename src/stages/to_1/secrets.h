/* Which values Terraform 1.x takes for sensitive. */
#ifndef RULES_TO_1_SECRETS_H
#define RULES_TO_1_SECRETS_H

#include "stages/to_1/modules.h"

/* A symbol's `secrecy`. A module may be given a secret by one call and not by another. */
typedef enum Secrecy { NOT_SECRET, SECRET_IF_GIVEN, SECRET } Secrecy;

/* An attribute hook, which records the secrecy of each value and of what it is given to. */
void follow_secrets(Rewrite *rw, Node *attribute);
/* Whether an expression is a secret, or holds one anywhere. */
Secrecy secrecy_of(const Rewrite *rw, const Node *root);
/* Whether a variable or an output says sensitive = true. */
bool is_marked_sensitive(const Node *block);
/* Whether the module needs 0.15 or later, which has refused any misplaced secret already. */
bool has_met_secrecy_checks(const Module *module);

#endif
