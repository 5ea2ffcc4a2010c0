/* The variable files that Terragrunt's configurations mention, and which must so stay even if an
 * upgrade leaves them empty. */
#ifndef WORKSPACE_TERRAGRUNT_MENTIONS_H
#define WORKSPACE_TERRAGRUNT_MENTIONS_H

#include "workspace/terragrunt/config.h"
#include "workspace/terragrunt/paths.h"

typedef struct Mentions {
    Map files;              /* absolute paths, and bare names whose folder is unknown */
    bool has_computed_name; /* as in "${get_env("STAGE", "")}.tfvars" */
} Mentions;

void mentions_add(Mentions *mentions, const PathContext *context, const Terragrunt *config);
bool may_be_mentioned(const Mentions *mentions, Str path);

#endif
