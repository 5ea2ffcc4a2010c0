/* Finds out which modules are applied, and what each needs once its code has changed. */
#ifndef DRIVER_ROOTS_H
#define DRIVER_ROOTS_H

#include "workspace/project.h"

/* In the first pass, which alone knows the releases that the modules were on. */
void find_roots(const Project *project, ModuleOutcome *outcomes);
/* After the last, adds to each module's `rollout` what the modules below it need. */
void gather_from_called_modules(Arena *arena, const InputGroup *group, ModuleOutcome *outcomes);

#endif
