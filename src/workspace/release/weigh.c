/* Weighs one module's own evidence: its code, then --from, then its state and its constraints. */
#include "workspace/release/candidate.h"

static Release earliest_of(Releases releases) {
    if (releases & RELEASE_0_11) {
        return RELEASE_0_11;
    }
    if (releases & RELEASE_0_12) {
        return RELEASE_0_12;
    }
    return RELEASE_LATER;
}

void conclude(Candidate *candidate, Releases possible, Clue cause) {
    candidate->possible = possible;
    candidate->release = earliest_of(possible);
    candidate->cause = cause;
}

bool may_be_our_output(const Candidate *candidate) {
    const Evidence *evidence = &candidate->evidence;
    bool has_run_since = (evidence->history.releases & RELEASES_AFTER_0_11) != 0;
    return evidence->stamp != STAMP_NONE && evidence->later_code.releases != RELEASE_LATER &&
           !has_run_since;
}

static bool has_file_ahead(const Candidate *candidate) {
    FOR_VECTOR (reading, candidate->readings) {
        if (str_starts(reading->lf_text, STR(AHEAD_MARK))) {
            return true;
        }
    }
    return false;
}

/* Whether the search for code that only 0.11 runs could change the answer. */
static bool needs_old_code(const Candidate *candidate, const ReleaseOptions *options) {
    const Evidence *evidence = &candidate->evidence;
    Releases others = evidence->later_code.releases | evidence->history.releases | options->from;
    return (others & RELEASES_AFTER_0_11) || excludes_0_11(evidence->constraint) ||
           evidence->stamp != STAMP_NONE;
}

static void weigh_code(Candidate *candidate, const ReleaseOptions *options) {
    const Evidence *evidence = &candidate->evidence;
    Clue later_code = evidence->later_code;
    Clue old_code = {0};
    if (needs_old_code(candidate, options)) {
        old_code = *old_code_of(candidate);
    }
    bool is_stamped = evidence->stamp != STAMP_NONE;
    /* No release runs a module that has both kinds of code, so the doubt stays. */
    if (old_code.releases && later_code.releases && !is_stamped) {
        conclude(candidate, RELEASE_0_11 | later_code.releases, later_code);
        candidate->conflict = old_code;
    } else if (later_code.releases) {
        conclude(candidate, later_code.releases, later_code);
    } else if (old_code.releases) {
        conclude(candidate, RELEASE_0_11, old_code);
    } else if (has_file_ahead(candidate) && !is_stamped) {
        conclude(candidate, RELEASE_0_11, (Clue){RELEASE_0_11, "it is partly upgraded", NULL, 0});
    }
    /* What an upgrade wrote is as good as proof, so that nothing is upgraded twice. */
    if (evidence->stamp == STAMP_1 && may_be(candidate, RELEASE_LATER)) {
        conclude(candidate, RELEASE_LATER, evidence->constraint);
    } else if (is_stamped && is_undecided(candidate)) {
        conclude(candidate, RELEASES_AFTER_0_11, evidence->constraint);
    }
}

/* The releases that a fact allows, of those that are left. Code that is past 0.11, beside a state
 * that is not, was upgraded and has yet to be applied: that makes it 0.12's. */
static Releases allowed_by(const Candidate *candidate, Releases said) {
    if (said == RELEASE_0_11 && !may_be(candidate, RELEASE_0_11)) {
        said = RELEASE_0_12;
    }
    return candidate->possible & said;
}

static void narrow(Candidate *candidate, Clue clue) {
    Releases allowed = allowed_by(candidate, clue.releases);
    if (allowed && allowed != candidate->possible) {
        conclude(candidate, allowed, clue);
    }
}

/* A state from 0.11 beside ">= 0.12", or a later state beside "~> 0.11.0". */
static bool disagree_on_0_11(Releases by_history, Releases by_constraint) {
    if (by_history & RELEASE_0_11) {
        return !(by_constraint & RELEASE_0_11);
    }
    return by_constraint == RELEASE_0_11;
}

static void weigh_history_and_constraint(Candidate *candidate) {
    Clue history = candidate->evidence.history;
    Clue constraint = candidate->evidence.constraint;
    Releases by_history = allowed_by(candidate, history.releases);
    Releases by_constraint = allowed_by(candidate, constraint.releases);
    if (by_history && by_constraint && disagree_on_0_11(by_history, by_constraint)) {
        conclude(candidate, by_history | by_constraint, constraint);
        candidate->conflict = history;
        return;
    }
    narrow(candidate, history);
    narrow(candidate, constraint);
    /* Its workspaces were last applied by different releases. */
    if (history.releases && is_undecided(candidate)) {
        conclude(candidate, candidate->possible, history);
        candidate->conflict = history;
    }
}

void weigh_own_evidence(Candidate *candidate, const ReleaseOptions *options) {
    conclude(candidate, RELEASES_ALL, (Clue){0});
    weigh_code(candidate, options);
    /* --from speaks for every PATH, so it says nothing of code that its release cannot run. */
    if (may_be(candidate, options->from)) {
        candidate->conflict = (Clue){0};
        narrow(candidate, (Clue){options->from, "--from says so", NULL, 0});
    } else if (options->from && is_undecided(candidate)) {
        candidate->conflict = (Clue){0};
        conclude(candidate, candidate->possible & RELEASES_AFTER_0_11, candidate->cause);
    } else if (!candidate->conflict.releases) {
        weigh_history_and_constraint(candidate);
    }
    if (is_undecided(candidate) && !candidate->conflict.releases &&
        (candidate->evidence.was_0_11 || candidate->evidence.is_forced)) {
        conclude(candidate, RELEASE_0_11, (Clue){RELEASE_0_11, "it is taken for 0.11", NULL, 0});
    }
}
