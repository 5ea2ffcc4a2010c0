/* Decides each module's release: by the evidence, and where that leaves a doubt, by trial. */
#ifndef DRIVER_TRIAL_H
#define DRIVER_TRIAL_H

#include "driver/upgrade.h"
#include "workspace/release/candidate.h"

/* Sets the release of each module, and refuses those where it is in doubt and matters. */
void decide_releases(Candidates all, const UpgradeOptions *options);
/* Sets is_behind_providers for each module that is only read. */
void find_modules_behind_providers(Candidates all, const InputGroup *group);
ReleaseOptions release_options_of(const UpgradeOptions *options);

#endif
