/* Works out what can be known of an expression that a row has made, so that `vpc = true` becomes
 * `domain = "vpc"`, and not `domain = true ? "vpc" : null`. */
#ifndef STAGES_PROVIDERS_FOLD_H
#define STAGES_PROVIDERS_FOLD_H

#include "rewrite/rule.h"

typedef enum Truth { TRUTH_UNKNOWN, TRUTH_FALSE, TRUTH_TRUE } Truth;

Truth truth_of(const Node *condition);
/* For a node with no parent, whose children are folded already. Returns what stands for it. */
Node *fold(Arena *arena, Node *node);
/* Applies the children of `steps` to a value with no parent. */
Node *with_steps(Arena *arena, Node *value, Node *steps);

/* For fold(), and for the functions that only formulas have. */

Node *fold_call(Arena *arena, Node *call);
Node *fold_template(Arena *arena, Node *template);
Node *new_bool(Arena *arena, bool value, const Node *origin);
Node *new_null(Arena *arena, const Node *origin);
/* Takes a child out of the node that it is to stand for. */
Node *lifted(Node *child);

#endif
