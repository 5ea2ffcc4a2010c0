/* Variable files that have no module above them, such as envs/prod.tfvars beside terraform/main.tf.
 * Nothing says which roots they are passed to, so they count for all in their repository. */
#ifndef WORKSPACE_DISK_STRAY_VALUES_H
#define WORKSPACE_DISK_STRAY_VALUES_H

#include "workspace/disk/tree.h"

/* Adds to the module's `stray_settings` if this variable file is a stray one. */
void tree_read_stray_settings(Arena *kept, Memory passing, TreeModule *module, Str bytes);
/* Sets `stray_values` in each module of the PATHs whose repository has such files. */
void tree_share_stray_values(Tree *tree);

#endif
