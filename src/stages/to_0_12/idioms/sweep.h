/* The idioms come last, as `finish` hooks, when every expression has the form that keeps its value.
 * So they can compare expressions across blocks, and no other rule meets what they write. */
#ifndef STAGES_TO_0_12_IDIOMS_SWEEP_H
#define STAGES_TO_0_12_IDIOMS_SWEEP_H

#include "rewrite/rule.h"

typedef void Idiom(Rewrite *rw, Node *node);

/* Calls `idiom` on each node of these kinds in the module, children first. The kinds are ATTRIBUTE,
 * CALL, ACCESS, BINARY, CONDITIONAL and PAREN. Nodes that an earlier idiom made are left out. */
void sweep(Rewrite *rw, unsigned kinds, Idiom *idiom);

/* Whether 0.12 sees a scalar of just that type. A node that analysis has not typed is of none. */
static inline bool is_surely(const Node *node, Now type) {
    return node->type && node->type->shape == SHAPE_SCALAR && node->type->now == type;
}

/* Whether the expression has no line break in it. */
bool is_on_one_line(const Node *expression);

#endif
