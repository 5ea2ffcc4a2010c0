/* Saves a converted state beside the one that it was made from. */
#ifndef WRITE_CONVERTED_STATE_H
#define WRITE_CONVERTED_STATE_H

#include "workspace/outcome.h"

/* prod.upgraded.tfstate, for prod.tfstate. */
Str converted_state_path(Arena *arena, Str file);
/* Only its owner can read it, and it appears whole or not at all. False, with `*problem`, if it
 * cannot be written or a file with other contents has its name. */
bool converted_state_save(Arena *arena, Str path, Str text, Diagnostic *problem);

#endif
