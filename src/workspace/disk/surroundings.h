/* The files beside and above a module that are not its code, and yet say how to upgrade it. */
#ifndef WORKSPACE_DISK_SURROUNDINGS_H
#define WORKSPACE_DISK_SURROUNDINGS_H

#include "workspace/disk/tree.h"

/* Whether a folder is the top of a git repository or of a submodule. */
bool is_repository(Arena *arena, Str real);

/* Tells a module of its folder's lock file, later files and states. */
void describe_folder(Arena *arena, const Folder *folder, InputModule *module);

/* A step of tree_find: gives each module's folder what it inherits from those above. */
void tree_read_surroundings(Tree *tree);

#endif
