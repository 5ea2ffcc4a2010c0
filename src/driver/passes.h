/* Takes one group through the stages that it needs. */
#ifndef DRIVER_PASSES_H
#define DRIVER_PASSES_H

#include "driver/upgrade.h"
#include "syntax/parse/parse.h"

/* Fills in one outcome for each module, in `arena`. Trees and types go in `work`, which is reset
 * after each pass, so that memory follows the largest pass and not their number. */
void run_passes(Arena *arena, Memory work, const InputGroup *group, const UpgradeOptions *options,
                ModuleOutcome *outcomes);

#endif
