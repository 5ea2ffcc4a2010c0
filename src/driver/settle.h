/* Decides which of the printed files may be written. */
#ifndef DRIVER_SETTLE_H
#define DRIVER_SETTLE_H

#include "workspace/project.h"

/* Whether its output, or its name, differs from what was read. */
bool unit_changes(const Unit *unit);
/* Holds back the files that were not selected, and marks those that are upgraded without them. */
void settle_selection(Module *module);
/* Modules that share a file must agree on it, and are upgraded together or not at all. */
void settle_shared_files(Project *project);

#endif
