/* The states that lie in a module's folder, which are read without asking. */
#ifndef WORKSPACE_DISK_LOCAL_STATES_H
#define WORKSPACE_DISK_LOCAL_STATES_H

#include "workspace/disk/tree.h"

/* Gives a module the states that --state named for its folder, and those that lie in it. */
void add_states(Arena *arena, const Folder *folder, InputModule *module);
/* Decides which of the latter are evidence of values. Returns what to say of the others: an error
 * refuses the module. */
Diagnostics vet_local_states(Arena *arena, const Scope *scope, const TreeModule *found,
                             InputModule *module);

#endif
