/* How rules reach Terragrunt's configurations. */
#ifndef STAGES_TERRAGRUNT_CONFIG_H
#define STAGES_TERRAGRUNT_CONFIG_H

#include "rewrite/rule.h"
#include "workspace/terragrunt/config.h"

/* Calls `visit` for each terragrunt block, at work in its variable file. */
void for_each_terragrunt(Rewrite *rw, void (*visit)(Rewrite *, Terragrunt *));
/* Likewise for those of the current module. */
void for_each_own_terragrunt(Rewrite *rw, void (*visit)(Rewrite *, Terragrunt *));
/* The first of the files given with -var-file that sets a variable to a map with keys, or NULL. */
const Unit *file_with_map(const Terragrunt *config, Str variable);

#endif
