/* Decides which release each module of a group is on. docs/migration.md gives the rules. */
#ifndef UPGRADE_RELEASE_DECIDE_H
#define UPGRADE_RELEASE_DECIDE_H

#include "driver/upgrade.h"
#include "workspace/reading.h"

/* Sets the release of each module, and refuses those where it is in doubt and matters.
 * `readings` has an entry for each module. */
void decide_releases(Project *project, Readings *readings, const UpgradeOptions *options);

#endif
