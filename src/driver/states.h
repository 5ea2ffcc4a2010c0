/* Converts the states that were given for a group. */
#ifndef DRIVER_STATES_H
#define DRIVER_STATES_H

#include "workspace/project.h"

/* Whether --state names a file for one of its modules. */
bool has_state_files(const InputGroup *group);
/* `project` is the upgraded code, analysed. A root that was refused, or that calls a module that
 * was, keeps its state as it is. */
void convert_states(Project *project, bool to_latest, ModuleOutcome *outcomes);

#endif
