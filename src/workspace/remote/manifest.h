/* What `terraform get` recorded in a root's .terraform/modules/modules.json. */
#ifndef WORKSPACE_REMOTE_MANIFEST_H
#define WORKSPACE_REMOTE_MANIFEST_H

#include "workspace/remote/address.h"

#include "base/vector.h"

typedef struct Download {
    Str key; /* the names of the calls that lead to it: "network.vpc" */
    RemoteAddress address;
    Str version; /* of a registry module */
    Str folder;  /* of the whole package, below .terraform/modules */
} Download;

typedef VECTOR(Download) Downloads;

/* The remote modules in the file of any release. A damaged file has none. */
Downloads manifest_parse(Arena *arena, Str json);

#endif
