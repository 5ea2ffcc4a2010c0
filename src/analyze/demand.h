/* Works out, from where values end up back to where they come from, how each one is used.
 *
 *   count = "${var.enabled ? var.size : 0}"
 *
 * Here var.enabled is used as a condition and var.size as a number. Those are their `use`s, which
 * flow on to every value that the variables are given. Each of the two references also gets a
 * `want`, which goes no further: 0.11 converted the first to a bool, and the second to an int. */
#ifndef ANALYZE_DEMAND_H
#define ANALYZE_DEMAND_H

#include "analyze/symbol.h"
#include "analyze/use.h"

/* The conversion that 0.11 applied to a node on behalf of its parent. */
typedef enum Want {
    WANT_ANY,    /* none */
    WANT_TEXT,   /* 0.12 converts to a string here too */
    WANT_DIGITS, /* likewise, but a float took no exponent */
    WANT_STRING, /* 0.12 does not convert here */
    WANT_INT,
    WANT_FLOAT,
    WANT_BOOL,
    WANT_LIST /* 0.12 refuses a set here */
} Want;

/* Whether 0.11 converted the value to text, or did not convert it at all. */
static inline bool wants_text_or_any(Want want) {
    return want == WANT_ANY || want == WANT_TEXT || want == WANT_DIGITS || want == WANT_STRING;
}

/* Sets `use` and `want` on every node, and `use` on every symbol. Needs types. */
void demand_project(Project *project);
Want want_of_schema(const Schema *schema);

/* For the files that make up the pass. */

static inline void demand(Node *node, Want want, const Use *use) {
    node->want = (uint8_t)want;
    node->use = use;
}

/* For a place where 0.11 took only a scalar, and later releases take anything. */
static inline unsigned scalar_if_interpolated(const Node *node) {
    return node_has(node, FLAG_INTERPOLATED) ? AS_SCALAR : 0U;
}

/* Sets them on a value's expression, from what its attribute means. */
void demand_of_attribute(const Symbol *value);
/* Whether the resource's ignore_changes, in which 0.11 took prefixes, covers an argument. */
bool is_ignored(const Symbol *owner, Str name);
/* Sets them on a call's arguments. */
void demand_of_call(Arena *arena, const Node *call);

#endif
