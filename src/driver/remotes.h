/* Decides which remote modules the target cannot run, and which of those --vendor copies. */
#ifndef DRIVER_REMOTES_H
#define DRIVER_REMOTES_H

#include "driver/upgrade.h"
#include "workspace/release/candidate.h"

/* Before the passes: tells each remote call what becomes of it, and makes each module that is to be
 * copied one to write. Returns whether there is any such. */
bool plan_remote_calls(Arena *arena, Candidates candidates, const InputGroup *group,
                       const UpgradeOptions *options);
/* After a pass: a call must not point at a copy that is not made. Returns whether it refused any.
 */
bool refuse_callers_of_refused_copies(Project *project);
/* After the passes: nor is a copy made that nothing calls. */
void drop_uncalled_copies(Arena *arena, const InputGroup *group, ModuleOutcome *outcomes);

#endif
