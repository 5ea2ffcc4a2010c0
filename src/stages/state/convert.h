/* Converts a state for Terraform 1.x, going by the code as it now stands. */
#ifndef STAGES_STATE_CONVERT_H
#define STAGES_STATE_CONVERT_H

#include "workspace/project.h"

/* `holder` is the module that was given the state, in an analysed project. The result is in the
 * project's `lasting` arena. `to_latest` says that providers are raised, even in code that is not
 * seen. */
ConvertedState convert_state(Module *holder, const InputState *input, bool to_latest);

#endif
