/* Which releases of a provider a module may be on, so that no change is applied twice. */
#ifndef STAGES_PROVIDERS_RELEASE_H
#define STAGES_PROVIDERS_RELEASE_H

#include "schema/history.h"
#include "workspace/project.h"

/* Takes down the evidence of every module. It must run before any rule changes a constraint. */
void gather_release_evidence(const Project *project);
/* `provider` is the module's own name for it. */
VersionRange releases_that_ran(const Module *module, Str provider);

/* For gather_release_evidence(): what the names in the code, and in a state, show by the built-in
 * schemas. An argument that only releases 3 and 4 have shows one of those. */
VersionRange releases_with_arguments(const Module *module, Str provider);
VersionRange releases_that_wrote(Arena *arena, const struct State *state, Str provider);

/* Leaves `range` as it is if the two have no release in common. */
static inline void narrow_if_possible(VersionRange *range, VersionRange by) {
    VersionRange both = range_intersection(*range, by);
    if (both.low < both.high) {
        *range = both;
    }
}

#endif
