/* Narrows the modules that their own evidence leaves open, by those that they are linked to.
 *
 * A module runs on the same release as its callers, except in the middle of a staged upgrade,
 * when either side may be ahead. So a neighbour that tfupgrade may have upgraded proves nothing. */
#include "workspace/release/candidate.h"

#include "schema/version.h"
#include "workspace/disk/survey.h"

/* Modules that are linked to each other and all undecided, with what is known around them. */
typedef struct Cluster {
    const Candidate *leader;
    Candidates members;
    Clue for_0_11;
    Clue later_caller; /* a caller that is past 0.11 */
    Clue for_later;    /* that, a callee that is, or a member's hint */
    bool has_old_callee;
    bool has_old_style;
    bool is_dated;
} Cluster;

/* Undecided for lack of evidence, and not because its evidence conflicts. */
static bool is_open(const Candidate *candidate) {
    return is_undecided(candidate) && !candidate->conflict.releases;
}

static void join(Cluster *cluster, Candidates others, Candidate *leader) {
    FOR_VECTOR (other, others) {
        if (is_open(*other) && !(*other)->leader) {
            (*other)->leader = leader;
            VECTOR_PUSH(arena_of(leader->module), cluster->members, *other);
        }
    }
}

static Cluster cluster_around(Candidate *leader) {
    Cluster cluster = {.leader = leader};
    join(&cluster, (Candidates){&leader, 1, 1}, leader);
    for (size_t i = 0; i < cluster.members.count; i++) {
        join(&cluster, cluster.members.items[i]->callers, leader);
        join(&cluster, cluster.members.items[i]->callees, leader);
    }
    return cluster;
}

static Clue clue_from(const Candidate *neighbour, const char *relation) {
    const char *release = may_be(neighbour, RELEASE_0_11) ? "on 0.11" : "past 0.11";
    Str reason = str_format(arena_of(neighbour->module), "%s %.*s, which is %s", relation,
                            STR_ARG(neighbour->module->input->path), release);
    return (Clue){neighbour->possible, reason.data, NULL, 0};
}

static bool is_known_0_11(const Candidate *candidate) {
    return candidate->possible == RELEASE_0_11 && candidate->cause.releases;
}

/* A module that we took to 0.12 was on 0.11 until then, as its neighbours still may be. One that
 * we may have taken to 1.x is the same, unless the neighbour could run beside it. */
static bool speaks_for_later(const Candidate *neighbour, const Candidate *member) {
    if (may_be(neighbour, RELEASE_0_11)) {
        return neighbour->conflict.releases != 0;
    }
    if (!may_be_our_output(neighbour)) {
        return true;
    }
    return neighbour->evidence.stamp == STAMP_1 && !member->evidence.is_dated;
}

static void gather_neighbours_clues(Cluster *cluster, const Candidate *member) {
    FOR_VECTOR (caller, member->callers) {
        if (is_known_0_11(*caller)) {
            cluster->for_0_11 = clue_from(*caller, "it is called by");
        } else if (speaks_for_later(*caller, member)) {
            cluster->later_caller = clue_from(*caller, "it is called by");
            keep_strongest(&cluster->for_later, cluster->later_caller);
        }
    }
    FOR_VECTOR (callee, member->callees) {
        if (is_known_0_11(*callee)) {
            cluster->for_0_11 = clue_from(*callee, "it calls");
            cluster->has_old_callee = true;
        } else if (speaks_for_later(*callee, member)) {
            keep_strongest(&cluster->for_later, clue_from(*callee, "it calls"));
        }
    }
}

static void gather_clues(Cluster *cluster) {
    FOR_VECTOR (member, cluster->members) {
        const Evidence *evidence = &(*member)->evidence;
        gather_neighbours_clues(cluster, *member);
        keep_strongest(&cluster->for_later, evidence->hint);
        cluster->has_old_style |= evidence->has_old_style;
        cluster->is_dated |= evidence->is_dated;
    }
}

static void conclude_all(const Cluster *cluster, Release release, Clue cause) {
    FOR_VECTOR (member, cluster->members) {
        if (may_be(*member, release)) {
            conclude(*member, release, cause);
        }
    }
}

/* The doubt stays, and the clue says which way to lean if the readings turn out alike. */
static void lean_later(const Cluster *cluster, Clue clue) {
    FOR_VECTOR (member, cluster->members) {
        (*member)->cause = clue;
        if ((*member)->evidence.hint.releases) {
            (*member)->cause = (*member)->evidence.hint;
        }
        (*member)->release = RELEASE_0_12;
        if (clue.releases == RELEASE_LATER && may_be(*member, RELEASE_LATER)) {
            (*member)->release = RELEASE_LATER;
        }
    }
}

/* A survey meets the group's own files too, and is spared parsing them again. */
typedef struct Lender {
    Candidates all;
    bool has_lent;
    Asker asker;
} Lender;

static Votes votes_around(const Module *module, Survey *survey, Lender *lender) {
    if (!lender->has_lent) {
        lender->has_lent = true;
        FOR_VECTOR (candidate, lender->all) {
            readings_lend(arena_of(module), &lender->asker.parsed, &(*candidate)->readings);
            lender->asker.bytes += input_bytes((*candidate)->module->input);
        }
    }
    return survey_around(survey, arena_of(module), module->input->real, &lender->asker);
}

/* For a cluster with no neighbour on 0.11: goes by .terraform-version, and by the modules nearby.
 */
static void decide_by_repository(const Cluster *cluster, const ReleaseOptions *options,
                                 Lender *lender) {
    const InputModule *input = cluster->leader->module->input;
    Clue for_later = cluster->for_later;
    bool is_assumed_0_11 = !options->to_1 && !for_later.releases;
    if (!for_later.releases && release_of_version(input->chosen_version) == RELEASE_0_11) {
        conclude_all(cluster, RELEASE_0_11, (Clue){0});
        return;
    }
    /* Code in 0.11's style needs no second opinion where 0.11 is the default. */
    Votes votes = {0};
    if (options->survey && input->real.size && !(is_assumed_0_11 && cluster->has_old_style)) {
        votes = votes_around(cluster->leader->module, options->survey, lender);
    }
    /* Failing all else: no 1.x runs type = "list", and no line in sight was written after 0.11. */
    bool has_dated = votes.has_dated || cluster->is_dated;
    bool is_all_dated = has_dated && !votes.releases && !votes.has_ours;
    bool all_0_11 = votes.releases == RELEASE_0_11 || is_all_dated;
    bool all_past_0_11 = votes.releases && !(votes.releases & RELEASE_0_11) && !votes.has_ours;
    Clue repository = {votes.releases, "the modules around it are past 0.11", NULL, 0};
    if (all_past_0_11 && votes.releases == RELEASE_LATER && !has_dated) {
        conclude_all(cluster, RELEASE_LATER, repository);
    } else if (for_later.releases) {
        lean_later(cluster, for_later);
    } else if (all_past_0_11) {
        lean_later(cluster, repository);
    } else if (all_0_11 || is_assumed_0_11) {
        conclude_all(cluster, RELEASE_0_11, (Clue){0});
    }
}

static void decide_cluster(Candidate *leader, const ReleaseOptions *options, Lender *lender) {
    Cluster cluster = cluster_around(leader);
    gather_clues(&cluster);
    /* Called from both sides of 0.11, with no old callee to tip the balance. */
    bool is_contested = cluster.later_caller.releases && !cluster.has_old_callee;
    if (cluster.for_0_11.releases && !is_contested) {
        conclude_all(&cluster, RELEASE_0_11, cluster.for_0_11);
    } else if (cluster.for_0_11.releases) {
        FOR_VECTOR (member, cluster.members) {
            (*member)->cause = cluster.later_caller;
            (*member)->conflict = cluster.for_0_11;
        }
    } else {
        decide_by_repository(&cluster, options, lender);
    }
}

/* Whether it has been run past 0.11, or needs to be, by someone's choice and not by ours. */
static bool binds_neighbours(const Candidate *candidate) {
    bool has_run = (candidate->evidence.history.releases & RELEASES_AFTER_0_11) != 0;
    return !may_be(candidate, RELEASE_0_11) && !may_be_our_output(candidate) &&
           (candidate->possible == RELEASE_LATER || has_run);
}

/* A caller that we upgraded counts too, since it ran this module on 0.11 until then. */
static bool has_neighbour_on_0_11(const Candidate *candidate) {
    FOR_VECTOR (caller, candidate->callers) {
        if (is_known_0_11(*caller) || (is_undecided(candidate) && may_be_our_output(*caller))) {
            return true;
        }
    }
    FOR_VECTOR (callee, candidate->callees) {
        if (is_known_0_11(*callee)) {
            return true;
        }
    }
    return false;
}

/* Returns whether it narrowed the module. One that 1.x cannot run may be waiting for its turn. */
static bool narrow_by_neighbour(Candidate *candidate, const Candidate *neighbour,
                                const char *relation) {
    Releases allowed = candidate->possible & neighbour->possible;
    bool may_be_behind = candidate->evidence.is_dated && allowed == RELEASE_LATER;
    if (!allowed || allowed == candidate->possible || may_be_behind ||
        candidate->conflict.releases || candidate->is_held_by_0_11) {
        return false;
    }
    candidate->is_held_by_0_11 = has_neighbour_on_0_11(candidate);
    if (candidate->is_held_by_0_11) {
        return false;
    }
    conclude(candidate, allowed, clue_from(neighbour, relation));
    return true;
}

/* Whatever calls a later module is later. Each caller that this narrows is added to `later`. */
static void spread_to_callers(Arena *arena, Candidates *later) {
    for (size_t i = 0; i < later->count; i++) {
        const Candidate *callee = later->items[i];
        FOR_VECTOR (caller, callee->callers) {
            if (narrow_by_neighbour(*caller, callee, "it calls")) {
                (*caller)->rests_on_callee =
                    callee->rests_on_callee || callee->evidence.may_be_raised;
                VECTOR_PUSH(arena, *later, *caller);
            }
        }
    }
}

/* So is whatever a later module calls. */
static void spread_to_callees(Arena *arena, Candidates *later) {
    for (size_t i = 0; i < later->count; i++) {
        const Candidate *caller = later->items[i];
        FOR_VECTOR (callee, caller->callees) {
            bool may_await_its_turn =
                may_be_our_output(caller) && (is_undecided(*callee) || may_be_our_output(*callee));
            if (!may_await_its_turn && narrow_by_neighbour(*callee, caller, "it is called by")) {
                VECTOR_PUSH(arena, *later, *callee);
            }
        }
    }
}

/* Callers come first: a root is not later merely because it shares a child with one that is. */
static void spread_later(Arena *arena, Candidates all) {
    Candidates later = {0};
    FOR_VECTOR (candidate, all) {
        if (binds_neighbours(*candidate)) {
            VECTOR_PUSH(arena, later, *candidate);
        }
    }
    spread_to_callers(arena, &later);
    /* A caller that we took to 1.x says nothing of 0.11, but it does run its other callees. */
    FOR_VECTOR (candidate, all) {
        if ((*candidate)->possible == RELEASE_LATER && may_be_our_output(*candidate)) {
            VECTOR_PUSH(arena, later, *candidate);
        }
    }
    spread_to_callees(arena, &later);
}

static bool anything_speaks_for_later(Candidates all) {
    FOR_VECTOR (candidate, all) {
        if (!may_be(*candidate, RELEASE_0_11) || (*candidate)->conflict.releases ||
            (*candidate)->evidence.hint.releases) {
            return true;
        }
    }
    return false;
}

/* The search for old code is spared where the module will be taken for 0.11 anyway. */
static bool needs_proof(const Candidate *candidate, const ReleaseOptions *options,
                        bool may_be_mixed) {
    if (may_be_mixed) {
        return true;
    }
    bool is_0_11_by_default = !options->to_1 && candidate->evidence.has_old_style;
    return !is_0_11_by_default && !has_neighbour_on_0_11(candidate);
}

void weigh_neighbours(Arena *arena, Candidates all, const ReleaseOptions *options) {
    bool may_be_mixed = anything_speaks_for_later(all);
    FOR_VECTOR (entry, all) {
        Candidate *candidate = *entry;
        if (is_open(candidate) && needs_proof(candidate, options, may_be_mixed) &&
            old_code_of(candidate)->releases) {
            conclude(candidate, RELEASE_0_11, *old_code_of(candidate));
        }
    }
    spread_later(arena, all);
    Lender lender = {.all = all};
    FOR_VECTOR (candidate, all) {
        if (is_open(*candidate) && !(*candidate)->leader) {
            decide_cluster(*candidate, options, &lender);
        }
    }
}
