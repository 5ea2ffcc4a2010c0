/* What the search for modules knows of remote ones. docs/remote-modules.md tells the whole story.
 */
#ifndef WORKSPACE_REMOTE_REMOTES_H
#define WORKSPACE_REMOTE_REMOTES_H

#include "workspace/remote/package.h"
#include "workspace/remote/remote_call.h"

struct TreeModule;

/* --module SOURCE=DIR */
typedef struct GivenModule {
    Str source;
    Str folder;
} GivenModule;

typedef struct RemoteOptions {
    VECTOR(GivenModule) given;
    bool vendors; /* --vendor */
} RemoteOptions;

/* One version of one package, as the modules of one repository call it. */
typedef struct Edition {
    Package *package;
    Str top;    /* the real path of the folder that holds, or would hold, the vendored modules */
    Str copy;   /* with --vendor, the real path that its copy has or would have */
    Str origin; /* and the line on where that came from */
    Map modules_by_way;
    VECTOR(struct TreeModule *) modules;
} Edition;

typedef struct TreeRemoteCall {
    RemoteCall call;
    struct TreeModule *callee; /* NULL if it is not seen */
} TreeRemoteCall;

typedef struct Caller {
    struct TreeModule *module;
    Str call; /* its name */
} Caller;

/* The part of a TreeModule that concerns remote modules. */
typedef struct ModuleRemotes {
    VECTOR(TreeRemoteCall) calls;
    StrVector roots; /* real paths; only if one of its calls is not seen */
    VECTOR(Caller) callers;
    /* If it is itself remote: its edition, and its folder below the package's. */
    Edition *edition;
    Str way;
} ModuleRemotes;

#endif
