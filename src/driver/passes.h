/* Takes one group through the stages that it needs. */
#ifndef DRIVER_PASSES_H
#define DRIVER_PASSES_H

#include "driver/upgrade.h"
#include "workspace/release/candidate.h"

/* A group's files as a pass is about to load them. */
typedef struct ReadGroup {
    Project *project;
    Readings *readings;    /* for each module */
    Candidates candidates; /* for the first pass: the evidence on each module's release */
} ReadGroup;

/* Results go in `arena`. Trees and types go in `work`, which is reset after each pass, so that
 * memory follows the largest pass and not their number. */
ReadGroup read_and_weigh(Arena *arena, Memory work, const InputGroup *group,
                         const UpgradeOptions *options);
/* Fills in one outcome for each module. `read` is from read_and_weigh, for the same group. */
void run_passes(ReadGroup read, const InputGroup *group, const UpgradeOptions *options,
                ModuleOutcome *outcomes);

#endif
