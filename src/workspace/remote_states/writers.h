/* The states that a root module writes. */
#ifndef WORKSPACE_REMOTE_STATES_WRITERS_H
#define WORKSPACE_REMOTE_STATES_WRITERS_H

#include "workspace/remote_states/address.h"
#include "workspace/remote_states/code.h"

/* For a module that nothing calls, or a folder that Terragrunt runs in. */
StateAddresses addresses_written_by(Look *look, const TreeModule *root);

#endif
