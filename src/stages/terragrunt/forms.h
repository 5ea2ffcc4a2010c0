/* The settings that Terragrunt 0.18 knew, and the form that each has in HCL2. */
#ifndef STAGES_TERRAGRUNT_FORMS_H
#define STAGES_TERRAGRUNT_FORMS_H

#include "rewrite/rule.h"

/* Gives everything in a terragrunt block its form. */
void shape_settings(Rewrite *rw, Node *item);
/* Comments out an item that had no effect. `why` follows its name in the note. */
void set_aside(Rewrite *rw, Node *item, const char *why);

#endif
