/* The backend that a Terragrunt configuration sets up. */
#ifndef STAGES_TERRAGRUNT_BACKEND_H
#define STAGES_TERRAGRUNT_BACKEND_H

#include "stages/terragrunt/config.h"

/* Gives remote_state the changes that a backend block gets, and raises
 * terraform_version_constraint to what they need. */
void upgrade_remote_state(Rewrite *rw, const Terragrunt *config);
/* Whether the file's folder holds Terraform code. */
bool has_own_code(const Terragrunt *config);

#endif
