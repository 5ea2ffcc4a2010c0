/* A git submodule belongs to another repository, so the search of a PATH stops at it. */
#ifndef WORKSPACE_DISK_SUBMODULES_H
#define WORKSPACE_DISK_SUBMODULES_H

#include "workspace/disk/tree.h"

/* For each folder that the search has listed, parents first. If it is a submodule and not itself a
 * PATH, this takes it out of the scope, and returns true. */
bool leave_out_if_submodule(Tree *tree, Folder *folder);

#endif
