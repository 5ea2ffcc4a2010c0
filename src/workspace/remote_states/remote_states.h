/* What the tree knows of a module's part in remote states. */
#ifndef WORKSPACE_REMOTE_STATES_REMOTE_STATES_H
#define WORKSPACE_REMOTE_STATES_REMOTE_STATES_H

#include "workspace/disk/folder.h"

/* One terraform_remote_state, over all the calls of its module. */
typedef struct RemoteState {
    Str name;
    TreeModules producers; /* the modules that declare the outputs which it may read */
    StrVector files;       /* local states that it may read, and that no root in the tree writes */
    bool has_unseen_writer;
} RemoteState;

typedef struct RemoteStates {
    VECTOR(RemoteState *) all;
    Map by_name;
    TreeModules callers;
    bool is_reader;         /* its code mentions terraform_remote_state */
    bool leads_to_reader;   /* it is one, or calls one */
    bool has_unknown_reads; /* not all its calls could be followed */

    /* Of a root. */
    TreeModules writers;    /* the other roots whose states it reads */
    bool is_read;           /* by another root */
    size_t turn;            /* in which to take it over, from 1; 0 if it has none */
    size_t waiting_readers; /* with no turn; some are left where roots read each other */
} RemoteStates;

#endif
