/* The arguments that Terragrunt adds to Terraform's command line. */
#ifndef STAGES_TERRAGRUNT_ARGUMENTS_H
#define STAGES_TERRAGRUNT_ARGUMENTS_H

#include "stages/terragrunt/config.h"

/* Drops or renames the flags in extra_arguments that the target release refuses. */
void upgrade_flags(Rewrite *rw, const Terragrunt *config);

#endif
