/* How far outside its own folder a Terragrunt unit's relative paths lead. */
#ifndef STAGES_TERRAGRUNT_REACH_H
#define STAGES_TERRAGRUNT_REACH_H

#include "stages/terragrunt/later.h"

typedef struct Reach {
    Str top;                /* the deepest folder that holds all that the unit uses */
    bool uses_own_location; /* its code asks for an absolute path, with path.cwd or abspath() */
} Reach;

/* Follows the unit's code, its local modules, and the arguments and hooks that it is run with. */
Reach reach_of(const Terragrunt *config, const Includes *includes);

#endif
