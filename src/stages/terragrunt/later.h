/* Terragrunt's own .hcl files, opened for the rules of --to 1. No other rule meets them. */
#ifndef STAGES_TERRAGRUNT_LATER_H
#define STAGES_TERRAGRUNT_LATER_H

#include "stages/terragrunt/config.h"

/* Lists the group's files, before any other rule runs. */
void index_later_files(Project *project);
/* Calls `visit` for each file of the current module, at work in that file. */
void for_each_later_file(Rewrite *rw, void (*visit)(Rewrite *, Terragrunt *));

typedef struct Included {
    Terragrunt config; /* as it was before this pass, and frozen */
    bool is_loaded;    /* some module of the run has it, and so upgrades it */
} Included;

typedef struct Includes {
    VECTOR(Included) files;
    bool has_unknown; /* a path could not be followed */
} Includes;

Includes includes_of(Module *module, const Terragrunt *config);

#endif
