/* Links each terraform_remote_state to the roots that write its state. docs/remote-states.md
 * gives the rules. */
#ifndef WORKSPACE_REMOTE_STATES_LINK_H
#define WORKSPACE_REMOTE_STATES_LINK_H

#include "workspace/disk/tree.h"

/* Fills in each module's `remote_states`, and joins each reader with the code of its writers. */
void link_remote_states(Tree *tree);
/* The last step of that: numbers the roots so that each comes before those whose states it reads.
 */
void order_takeovers(Arena *arena, TreeModules roots);
/* A module's links, as its group's input gives them. */
StateLinks state_links_of(Arena *arena, const TreeModule *module);

#endif
