/* The states that a root module reads, itself or through the modules that it calls. */
#ifndef WORKSPACE_REMOTE_STATES_READERS_H
#define WORKSPACE_REMOTE_STATES_READERS_H

#include "workspace/remote_states/address.h"
#include "workspace/remote_states/code.h"

/* One terraform_remote_state, in one call of its module. */
typedef struct StateRead {
    const TreeModule *module;
    Str name;
    StateAddresses addresses; /* each that the tree shows for it */
    bool names_workspace;
} StateRead;

typedef VECTOR(StateRead) StateReads;

/* Returns false if there are too many calls to follow. */
bool find_state_reads(Look *look, const TreeModule *root, StateReads *reads);

#endif
