/* The pipeline for one group of modules, in memory. Groups may run on separate threads. */
#ifndef UPGRADE_UPGRADE_H
#define UPGRADE_UPGRADE_H

#include "schema/schema.h"
#include "source/outcome.h"

typedef struct UpgradeOptions {
    const SchemaSet *schemas;
    bool to_1;  /* --to 1 */
    bool force; /* read a module as 0.11 although its version constraint excludes 0.11 */
} UpgradeOptions;

/* The sources of a configuration file's module calls that could name a folder, so that the caller
 * can form groups. A file that does not parse has none. */
StrVector upgrade_list_sources(Arena *arena, Str bytes);

/* One outcome for each module of `group`, in its order and in `arena`. If memory runs out, the
 * arena is not reset, and every module is refused. */
ModuleOutcome *upgrade_group(Arena *arena, const InputGroup *group, const UpgradeOptions *options);

#endif
