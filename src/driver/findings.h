/* Gathers what the passes report of a module: messages, pins and moves. */
#ifndef DRIVER_FINDINGS_H
#define DRIVER_FINDINGS_H

#include "workspace/outcome.h"

/* Adds copies, in `arena`, of what one pass found. */
void keep_findings(Arena *arena, ModuleOutcome *outcome, const ModuleOutcome *of_pass);
/* Adds a pass's counts, which are by the index of the rule, to those of the passes before. */
void keep_rule_counts(Arena *arena, ModuleOutcome *outcome, const uint32_t *of_pass);
/* Puts the messages in order, and drops repeats and whatever a refusal has made void. */
void tidy_findings(ModuleOutcome *outcome);

#endif
