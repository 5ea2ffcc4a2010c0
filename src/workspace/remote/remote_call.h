/* What the pipeline is told of a call to a remote module. */
#ifndef WORKSPACE_REMOTE_REMOTE_CALL_H
#define WORKSPACE_REMOTE_REMOTE_CALL_H

#include "base/map.h"
#include "base/vector.h"
#include "schema/release.h"

typedef struct RemoteCall {
    Str name;   /* of the module block */
    Str source; /* as written, so it may hold a password */
    bool is_in_json;
    bool is_seen;
    size_t callee; /* if it is seen: an index into the group */
    /* If the target cannot run the module as it is, the release that holds it back. */
    Release stuck_on;
    bool is_upgraded_too; /* in its own repository, by this run */
    bool is_own_branch;   /* and that is a branch of the caller's, so one commit publishes both */
    Str copy;             /* with --vendor, the source that the call gets: "./vendored-modules/x" */
    Str doubt;            /* a clause on why what lies on disk is not used */
} RemoteCall;

typedef VECTOR(RemoteCall) RemoteCalls;

/* What a module has to do with remote modules. */
typedef struct InputRemotes {
    RemoteCalls calls;
    Map calls_by_name;
    StrVector roots; /* where `terraform get` would download its calls; paths for messages */
    bool is_remote;  /* it is itself read from a download or a checkout */
    Str copy_path;   /* for such a module, where --vendor would put it; a path for messages */
    bool is_copied;
} InputRemotes;

/* How the TODO at a call starts, by which a later run finds it. */
static inline Str remote_todo_start(Arena *arena, const RemoteCall *call) {
    return str_format(arena, "the remote module \"%.*s\" ", STR_ARG(call->name));
}

#endif
