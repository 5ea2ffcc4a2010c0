/* Rules never assign a type, a use or a want. become(), build() and rewrite_to() type what they
 * make, and these do the rest: where a rule has changed a node in place, or has established
 * something that inference cannot see. */
#ifndef REWRITE_RETYPE_H
#define REWRITE_RETYPE_H

#include "rewrite/rule.h"

/* Another spelling of the same value, in 0.12 too, so the type stays exactly as it is. An example
 * is var.amis[var.region] for lookup(var.amis, var.region). */

Node *become_keeping_type(Rewrite *rw, Node *node, Node *replacement);
Node *rewrite_keeping_type(Rewrite *rw, Node *node, const char *pattern, Node *const *parts);

/* After a change in place */

/* Types a node afresh from its children. */
void retype(Rewrite *rw, Node *node);
/* Likewise, but only its type in 0.12: the children were converted so that 0.11's value stays. */
void retype_for_0_12(Rewrite *rw, Node *node);
/* Types the current value again, after an attribute hook has replaced its expression. */
void retype_value(Rewrite *rw);
/* Gives a list of maps the type of their merge, for a place where 0.11 merged them. */
void retype_as_merge(Rewrite *rw, Node *tuple);

/* For an expression that analysis may not have typed, as in a backend's settings. Each node that
 * lacks a type gets the unknown one, so that patterns can be built around it. */
void ensure_typed(Node *expression);

/* What a rule has established */

/* The value no longer has these Traits: parseint(x, 8) is not octal, whatever x is. */
void rule_out(Rewrite *rw, Node *node, unsigned traits);
/* The value may have these Traits. */
void allow_for(Rewrite *rw, Node *node, unsigned traits);
/* It was a scalar, since 0.11 accepted nothing else in its place. */
void know_as_scalar(Rewrite *rw, Node *node);
/* It is a string. This is for a node that analysis has not typed, and leaves any other alone. */
void know_as_string(Node *node);
/* It is now the text that 0.11 made of it, so no other rule need convert it. */
void know_as_text(Rewrite *rw, Node *node);
/* It reads this key of a map. NULL stands for a key that the tree does not show. */
void know_as_field(Node *node, const Field *field);

/* Uses */

void add_use(Rewrite *rw, Node *node, unsigned use_flags);
/* Asks for the `fit` hooks to run on a read once the other rules are done with it. `mark` is one
 * of the flags in AS_MARKED. */
void convert_later(Rewrite *rw, Node *read, UseFlag mark);
/* Whether convert_later() left this mark on the read. The mark is removed. */
bool take_mark(Rewrite *rw, Node *read, UseFlag mark);
/* Converts an expression that a rule gave to a provider's argument, as 0.11 converted it. */
void fit_to_argument(Rewrite *rw, Node *node, const Schema *argument);

#endif
