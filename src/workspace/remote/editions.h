/* The modules of a package, and where their copies go. */
#ifndef WORKSPACE_REMOTE_EDITIONS_H
#define WORKSPACE_REMOTE_EDITIONS_H

#include "workspace/disk/tree.h"

#define COPIES_FOLDER "vendored-modules"
#define ORIGIN_FILE "VENDORED.txt"

/* The module in a folder of the package, or NULL. If an earlier run copied it, this is the copy. */
TreeModule *edition_module(Tree *tree, Edition *edition, Str way);
/* The real path of a module's folder. For one that --vendor may copy, that of the copy. */
Str module_place(Arena *arena, const TreeModule *module);
/* Whether a folder is COPIES_FOLDER, or lies below one. */
bool is_among_copies(Str folder);

#endif
