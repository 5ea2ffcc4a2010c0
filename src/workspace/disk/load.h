/* Gives a group its files and what lies around them. */
#ifndef WORKSPACE_DISK_LOAD_H
#define WORKSPACE_DISK_LOAD_H

#include "workspace/disk/tree.h"

typedef struct LoadedGroup {
    InputGroup input;
    Diagnostics *problems; /* for each module */
} LoadedGroup;

LoadedGroup load_group(Arena *arena, const Scope *scope, const TreeGroup *group);
Diagnostic out_of_memory(Str path);

#endif
