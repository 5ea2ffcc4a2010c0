/* What raising a module's constraints showed of it. */
#ifndef STAGES_PROVIDERS_CONSTRAINTS_H
#define STAGES_PROVIDERS_CONSTRAINTS_H

#include "workspace/project.h"

/* After a pass towards the newest providers: whether the module could not have run on them as it
 * was, or would have run differently. */
bool was_behind_providers(const Module *module);

#endif
