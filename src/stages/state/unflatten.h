/* Turns the flat attributes of 0.11, which are all strings, into typed JSON. */
#ifndef STAGES_STATE_UNFLATTEN_H
#define STAGES_STATE_UNFLATTEN_H

#include "schema/schema.h"
#include "workspace/state/value.h"

/* What the schema does not name keeps its shape, and its strings. Absent if some value does not fit
 * the schema. */
Json unflatten(Arena *arena, const StateValue *attributes, const Schema *schema);
/* For terraform_remote_state, whose outputs 0.11 kept among its settings. */
Json unflatten_remote_state(Arena *arena, const StateValue *attributes);
/* The type that format 4 records beside a value that has no schema, such as an output. */
Json implied_type(Arena *arena, Json value);

#endif
