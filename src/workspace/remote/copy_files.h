/* The files that a vendored module needs besides its code. */
#ifndef WORKSPACE_REMOTE_COPY_FILES_H
#define WORKSPACE_REMOTE_COPY_FILES_H

#include "workspace/disk/tree.h"
#include "workspace/outcome.h"

/* Adds a change for each to the outcomes of the modules that are copied. False, with `*problem`,
 * if one cannot be read. */
bool add_copied_files(Arena *arena, const Scope *scope, const TreeGroup *group,
                      const InputGroup *input, ModuleOutcome *outcomes, Diagnostic *problem);

#endif
