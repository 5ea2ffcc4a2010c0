/* The states that --state names, and the roots that they belong to. */
#ifndef WORKSPACE_DISK_GIVEN_STATES_H
#define WORKSPACE_DISK_GIVEN_STATES_H

#include "workspace/disk/tree.h"
#include "workspace/state/state.h"

typedef struct GivenState {
    Str root; /* as written; may be empty */
    Str file;
    const State *state;
} GivenState;

typedef VECTOR(GivenState) GivenStates;

/* Whether it has no name of its own in a folder. */
bool given_state_is_stream(const GivenState *given);

/* Both add an error to `problems` for each state that cannot be used. */

/* Each argument is [ROOT=]FILE. */
GivenStates given_states_read(Arena *arena, StrVector arguments, Diagnostics *problems);
/* Hands each to the folder of its root. */
void given_states_place(Tree *tree, GivenStates states, Diagnostics *problems);

#endif
