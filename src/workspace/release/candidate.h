/* A module whose release is being decided: the evidence, and what has been concluded so far. */
#ifndef WORKSPACE_RELEASE_CANDIDATE_H
#define WORKSPACE_RELEASE_CANDIDATE_H

#include "workspace/reading.h"

/* What the command line says, as far as it bears on the decision. */
typedef struct ReleaseOptions {
    struct Survey *survey; /* NULL if there is no repository to ask */
    Release from;          /* --from, or RELEASE_UNKNOWN */
    bool to_1;             /* the target is later than 0.12, so no code is 0.11 by default */
    bool force;            /* --force */
} ReleaseOptions;

/* A fact that speaks for some releases. A zeroed one says nothing. */
typedef struct Clue {
    Releases releases;
    const char *reason; /* a clause: "0.11 does not have this function" */
    Unit *unit;         /* NULL if the fact is not in a file of the module */
    uint32_t offset;
} Clue;

/* Whether it says something, and that rules 0.11 out. */
static inline bool excludes_0_11(Clue clue) {
    return clue.releases && !(clue.releases & RELEASE_0_11);
}

/* Keeps the first clue, unless the new one rules out more. */
static inline void keep_strongest(Clue *kept, Clue clue) {
    bool rules_out_more = clue.releases == RELEASE_LATER && kept->releases != RELEASE_LATER;
    if (!kept->releases || rules_out_more) {
        *kept = clue;
    }
}

/* What a module's required_version shows of an earlier run of tfupgrade. */
typedef enum Stamp {
    STAMP_NONE,
    STAMP_0_12, /* ">= 0.12.20" */
    STAMP_1     /* what --to 1 writes, though people write it too */
} Stamp;

typedef struct Evidence {
    Clue later_code; /* code that 0.11 cannot run */
    Clue hint;       /* something that 0.11 allows, but that later releases brought */
    Clue constraint; /* all its required_version settings together */
    Clue history;    /* what its state, or Terragrunt's configuration, shows to have run it */
    Stamp stamp;
    bool has_code;
    bool needs_hcl2;    /* a file cannot even be parsed as 0.11 */
    bool has_old_style; /* something that every upgrade rewrites, such as "${var.x}" */
    bool is_dated;      /* something that 0.15 dropped, such as type = "list" */
    bool was_0_11;      /* an upgrade took it for 0.11, and was undone */
    bool is_forced;     /* --force overruled its constraint */
    bool refuses_today; /* its constraint excludes the newest Terraform */
    bool may_be_raised; /* --to 1 may replace its constraint with our own */
} Evidence;

typedef struct Candidate Candidate;
typedef VECTOR(Candidate *) Candidates;

struct Candidate {
    Module *module;
    Readings readings;
    Candidates callers;
    Candidates callees;
    Evidence evidence;

    Releases possible;    /* more than one release is a doubt */
    Release release;      /* the likeliest of them */
    Clue cause;           /* of that release, or of the doubt */
    Clue conflict;        /* evidence that contradicts the cause */
    bool is_held_by_0_11; /* a neighbour is on 0.11, so that no later one can settle it */
    bool rests_on_callee; /* it is later only by a callee's constraint, which may be raised */

    /* The first of the linked modules that share its doubt about 0.11. It holds what the trial
     * found in any of them. */
    Candidate *leader;
    bool cluster_differs;
    bool cluster_is_0_11;
    Str difference; /* a sentence, if its own readings differ */

    bool has_searched_old_code;
    Clue old_code; /* see old_code_of */
};

static inline bool may_be(const Candidate *candidate, Releases releases) {
    return (candidate->possible & releases) != 0;
}

/* Whether it is still open if the module is 0.11 code. */
static inline bool is_undecided(const Candidate *candidate) {
    return may_be(candidate, RELEASE_0_11) && may_be(candidate, RELEASES_AFTER_0_11);
}

/* later_code.c: fills in `later_code`, `hint`, `needs_hcl2` and `has_code`. */
void find_later_code(Candidate *candidate);
/* later_code.c: adds what its module calls show, after find_old_style, given its callees. */
void find_later_calls(Candidate *candidate);

/* old_code.c: fills in `has_old_style` and `is_dated`. */
void find_old_style(Candidate *candidate);
/* old_code.c: code that only 0.11 can run. The search takes a second parse, so it is put off until
 * something else speaks against 0.11. */
const Clue *old_code_of(Candidate *candidate);

/* constraints.c: fills in `constraint` and `stamp`, and sets aside the versions.tf of an undone
 * upgrade. */
void find_constraints(Candidate *candidate, bool force);

/* history.c: fills in `history`, and the hints from other files in the module's folder. */
void find_history(Candidate *candidate);

/* weigh.c: narrows `possible` by the module's own evidence, and by --from. */
void weigh_own_evidence(Candidate *candidate, const ReleaseOptions *options);
/* weigh.c: whether all that shows it to be past 0.11 could be the work of tfupgrade. */
bool may_be_our_output(const Candidate *candidate);
/* weigh.c: the likeliest release becomes the earliest that is possible. */
void conclude(Candidate *candidate, Releases possible, Clue cause);

/* neighbours.c: narrows the rest by their callers, their callees and the repository. */
void weigh_neighbours(Arena *arena, Candidates all, const ReleaseOptions *options);

/* literals.c: for a file that is not JSON. It is parsed as HCL2 at most once. */
const Comparison *compare_with_hcl2(Reading *reading);
/* literals.c: whether a string has one value in 0.11 and another after it. */
bool literals_differ(const Readings *readings);

#endif
