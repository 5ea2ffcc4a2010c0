/* The attributes or outputs in a state as a tree, whether they are stored flat or nested. A tree is
 * made only for what the code reads. */
#ifndef WORKSPACE_STATE_VALUE_H
#define WORKSPACE_STATE_VALUE_H

#include "workspace/state/state.h"

typedef enum ValueKind {
    VALUE_NULL,
    VALUE_TEXT, /* a number or a bool too */
    VALUE_LIST, /* a flat set too, in the order in which 0.11 gave it */
    VALUE_MAP,  /* a block too */
    VALUE_TOO_DEEP
} ValueKind;

typedef struct StateValue {
    ValueKind kind;
    Str key;                         /* in the map that holds it */
    Str text;                        /* of a flat list or map, its count */
    VECTOR(struct StateValue) items; /* of a map, in the order of their keys */
} StateValue;

/* Both give a map. */
const StateValue *state_attributes(Arena *arena, const StateObject *object);
const StateValue *state_outputs(Arena *arena, const State *state);

/* NULL unless `map` is one, and has something other than null at the key. It may be NULL. */
const StateValue *value_at_key(const StateValue *map, Str key);

#endif
