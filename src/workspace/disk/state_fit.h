/* Whether a state belongs to a root, going by the addresses in it. */
#ifndef WORKSPACE_DISK_STATE_FIT_H
#define WORKSPACE_DISK_STATE_FIT_H

#include "workspace/disk/tree.h"
#include "workspace/state/state.h"

typedef enum Fit {
    FIT_UNKNOWN, /* the state holds nothing, or the code is not all seen */
    FIT_NONE,    /* it is from another root */
    FIT_MOST,    /* the code has moved on since it was applied */
    FIT_ALL      /* the code declares all that it holds */
} Fit;

/* `root` may be a Terragrunt unit, whose code is in other folders. */
Fit state_fit(Arena *arena, const TreeModule *root, const State *state);
/* Whether a backend makes a terraform.tfstate in the root's folder a leftover. */
bool keeps_state_elsewhere(Arena *arena, const TreeModule *root);
/* Whether it has a Terragrunt configuration that names code to run. */
bool names_terragrunt_source(Arena *arena, const TreeModule *root);

#endif
