/* The pipeline for one group of modules, in memory. Groups may run on separate threads. */
#ifndef DRIVER_UPGRADE_H
#define DRIVER_UPGRADE_H

#include "schema/release.h"
#include "schema/schema.h"
#include "workspace/outcome.h"

typedef struct UpgradeOptions {
    struct Survey *survey; /* NULL if there is no repository to ask */
    const SchemaSet *schemas;
    Release from; /* --from, or RELEASE_UNKNOWN */
    bool to_1;    /* --to 1, or --to latest */
    bool to_latest;
    bool replaces_deprecated;
    bool force; /* read a module as 0.11 although its version constraint excludes 0.11 */
} UpgradeOptions;

/* One outcome for each module of `group`, in its order and in `arena`. If memory runs out, it is
 * as if `arena` had run out. */
ModuleOutcome *upgrade_group(Arena *arena, const InputGroup *group, const UpgradeOptions *options);

#endif
