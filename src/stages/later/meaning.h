/* What the rules that fired in a module of 0.11 code say about its meaning on later releases. */
#ifndef STAGES_LATER_MEANING_H
#define STAGES_LATER_MEANING_H

#include "workspace/project.h"

bool rule_has_fired(const Module *module, const char *name);
/* The name of a rule whose change would be wrong for code that a later release has run, or NULL. */
const char *rule_that_changed_meaning(const Module *module);
/* Whether a rule repaired something that no later release could have run. */
bool repaired_what_only_0_11_runs(const Module *module);

#endif
