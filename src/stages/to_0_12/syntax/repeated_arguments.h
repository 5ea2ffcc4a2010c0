/* Terragrunt's settings were HCL1 too, so its rules share this step. */
#ifndef STAGES_TO_0_12_SYNTAX_REPEATED_ARGUMENTS_H
#define STAGES_TO_0_12_SYNTAX_REPEATED_ARGUMENTS_H

#include "rewrite/rule.h"

/* Combines the attributes of a body that are set twice, and the keys of its maps, as 0.11 did. */
void combine_in_values(Rewrite *rw, Node *object);

#endif
