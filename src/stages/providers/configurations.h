/* Which provider blocks a module must have, now that some providers require settings. */
#ifndef STAGES_PROVIDERS_CONFIGURATIONS_H
#define STAGES_PROVIDERS_CONFIGURATIONS_H

#include "stages/to_1/providers.h"

/* Whether it is an empty provider block that a caller fills, and so may be given no setting. */
bool stands_for_passed_configuration(const Rewrite *rw, const Node *block);
/* Gives a root an empty block for each such provider that has none, and returns them. */
Places add_missing_configurations(Rewrite *rw);

#endif
