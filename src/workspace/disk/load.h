/* Reads a group's files into memory. */
#ifndef FS_LOAD_H
#define FS_LOAD_H

#include "workspace/disk/tree.h"

typedef struct LoadedGroup {
    InputGroup input;
    Diagnostics *problems; /* for each module */
} LoadedGroup;

LoadedGroup load_group(Arena *arena, const Scope *scope, const TreeGroup *group);
Diagnostic out_of_memory(Str path);

#endif
