/* Decides which release each module of a group is on. docs/releases.md gives the rules. */
#ifndef WORKSPACE_RELEASE_DECIDE_H
#define WORKSPACE_RELEASE_DECIDE_H

#include "workspace/release/candidate.h"

/* A candidate for each module, narrowed as far as the evidence goes. `readings` has an entry for
 * each module. The caller may settle the doubts that remain. */
Candidates weigh_evidence(const Project *project, const Readings *readings,
                          const ReleaseOptions *options);
/* Gives each module its likeliest release, and what its version constraint has to record. */
void record_releases(Candidates all, const ReleaseOptions *options);

/* What some modules show of their releases. */
typedef struct Votes {
    Releases releases;
    bool has_ours;  /* one may have been upgraded by tfupgrade, which hides what it was */
    bool has_dated; /* one proves nothing, but holds something that 0.15 dropped */
} Votes;

/* What a module shows by itself, for a survey. To prove 0.11 may take a second parse, which a
 * survey that has such a vote already can spare: it then clears `seeks_0_11`. `parsed` holds
 * files that need no parse; see readings_lend. */
Votes vote_on_release(Memory memory, const InputModule *input, const Map *parsed, bool seeks_0_11);

#endif
