/* Finds the roots that write the state at an address. */
#ifndef WORKSPACE_REMOTE_STATES_DIRECTORY_H
#define WORKSPACE_REMOTE_STATES_DIRECTORY_H

#include "workspace/disk/tree.h"
#include "workspace/remote_states/address.h"

typedef struct WrittenState {
    StateAddress address; /* whose name is wholly seen */
    TreeModule *root;
    Str top; /* of the root's repository */
} WrittenState;

typedef VECTOR(WrittenState) Directory;

/* Must come before any search. */
void directory_sort(Directory *directory);
/* The roots that write the state which a reader means, or none if that is not clear. `top` is that
 * of the reader's repository. */
TreeModules directory_search(Arena *arena, const Directory *directory, const StateAddress *read,
                             Str top);

#endif
