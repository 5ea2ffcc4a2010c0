/* Ties calls with remote sources to the modules that lie on disk for them. */
#ifndef WORKSPACE_REMOTE_LINK_H
#define WORKSPACE_REMOTE_LINK_H

#include "workspace/remote/finder.h"

/* For when every module's local calls are linked. It may add modules, which are yet to be read. */
void link_remote_calls(Finder *finder);
/* For load_group. */
InputRemotes remotes_of(Arena *arena, const Scope *scope, const TreeModule *module);

#endif
