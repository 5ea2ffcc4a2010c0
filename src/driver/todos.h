/* Lists the TF-UPGRADE-TODO comments that an earlier upgrade left and no one has settled. */
#ifndef DRIVER_TODOS_H
#define DRIVER_TODOS_H

#include "workspace/project.h"

/* Goes by the module's files as they were read, so it is called once, before any pass. */
void report_left_todos(Memory memory, const InputModule *module, ModuleOutcome *outcome);

#endif
