/* Parses a module's files, and tells 0.11 code from later code. */
#ifndef UPGRADE_LOAD_H
#define UPGRADE_LOAD_H

#include "analyze/project.h"
#include "upgrade/upgrade.h"

/* The first line of a file that was upgraded while others of its module were not. */
#define AHEAD_MARK "# tfupgrade: this file is upgraded, and the rest of its module is not yet.\n"

/* Sets `parsed` if every configuration file parses, and reports each one that does not. */
void load_module(Module *module, const UpgradeOptions *options);

#endif
