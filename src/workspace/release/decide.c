/* The steps of the decision: gather each module's evidence, weigh it, ask the neighbours, and tell
 * each module the result. The driver tries out whatever is still in doubt before that last step. */
#include "workspace/release/decide.h"

#include "workspace/disk/survey.h"

static Candidates linked_candidates(const Project *project, const Readings *readings) {
    Arena *arena = arena_inner(project->memory.arena);
    Candidates all = {0};
    for (size_t i = 0; i < project->modules.count; i++) {
        Candidate *candidate = ARENA_NEW(arena, Candidate);
        *candidate = (Candidate){.module = project->modules.items[i], .readings = readings[i]};
        VECTOR_PUSH(arena, all, candidate);
    }
    FOR_VECTOR (caller, all) {
        FOR_VECTOR (link, (*caller)->module->input->links) {
            VECTOR_PUSH(arena, (*caller)->callees, all.items[link->module]);
            VECTOR_PUSH(arena, all.items[link->module]->callers, *caller);
        }
    }
    return all;
}

static void judge_alone(Candidate *candidate, const ReleaseOptions *options) {
    find_later_code(candidate);
    find_old_style(candidate);
    find_later_calls(candidate);
    find_constraints(candidate, options->force);
    find_history(candidate);
    weigh_own_evidence(candidate, options);
    /* With no code there is nothing to doubt. Each variable file then shows its own syntax. */
    if (!candidate->evidence.has_code && is_undecided(candidate)) {
        conclude(candidate, RELEASE_0_11, (Clue){0});
    }
}

/* Between 0.12 and later, a hint is enough: the rules for either are safe for both. */
static Release likeliest_release(const Candidate *candidate) {
    bool is_hinted =
        candidate->evidence.hint.releases == RELEASE_LATER && !may_be_our_output(candidate);
    if (candidate->possible == RELEASES_AFTER_0_11 && is_hinted) {
        return RELEASE_LATER;
    }
    return candidate->release;
}

/* For a 0.11 module: how a later run could tell that its upgrade was undone. */
static Undoing undoing_of(Candidate *candidate, bool to_1) {
    const Evidence *evidence = &candidate->evidence;
    /* Only an upgrade writes ">= 0.12.20", but people write ">= 1.0" above old style too. */
    if (evidence->is_dated || (evidence->has_old_style && !to_1) ||
        old_code_of(candidate)->releases) {
        return UNDOING_SHOWS;
    }
    if (evidence->has_old_style) {
        return UNDOING_NEEDS_MARK;
    }
    return literals_differ(&candidate->readings) ? UNDOING_HIDES_VALUES : UNDOING_HIDES;
}

static void tell_module(Candidate *candidate, const ReleaseOptions *options) {
    Module *module = candidate->module;
    const Evidence *evidence = &candidate->evidence;
    module->release = likeliest_release(candidate);
    if (module->release == RELEASE_0_11) {
        module->may_be_later = is_undecided(candidate);
        module->undoing = undoing_of(candidate, options->to_1);
        return;
    }
    bool is_stated = excludes_0_11(evidence->constraint);
    module->states_release = is_stated;
    bool shows_nothing = !is_stated && !evidence->later_code.releases && evidence->has_code;
    /* The evidence lies in other modules, which this run may change, so it is recorded here. */
    if (options->to_1 && (shows_nothing || candidate->rests_on_callee)) {
        module->must_require_1 = true;
        module->states_release = true;
    }
    if (!is_stated && evidence->later_code.unit) {
        Clue sign = evidence->later_code;
        module->later_sign = (LaterSign){sign.unit, sign.offset, sign.reason};
    }
}

/* Counts what --force, or the signs of an undone upgrade, have overruled. */
static bool has_later_signs(const Candidate *candidate) {
    const Evidence *evidence = &candidate->evidence;
    bool is_overruled =
        evidence->is_forced || evidence->was_0_11 || candidate->module->must_require_1;
    return evidence->later_code.releases || excludes_0_11(evidence->constraint) ||
           evidence->stamp != STAMP_NONE || is_overruled;
}

Candidates weigh_evidence(const Project *project, const Readings *readings,
                          const ReleaseOptions *options) {
    Candidates all = linked_candidates(project, readings);
    FOR_VECTOR (candidate, all) {
        const InputModule *input = (*candidate)->module->input;
        judge_alone(*candidate, options);
        if (options->survey && options->to_1 && !input->remotes.is_remote) {
            survey_tell(options->survey, input->real, has_later_signs(*candidate));
        }
    }
    weigh_neighbours(project->memory.arena, all, options);
    return all;
}

void record_releases(Candidates all, const ReleaseOptions *options) {
    FOR_VECTOR (candidate, all) {
        tell_module(*candidate, options);
    }
}

Votes vote_on_release(Memory memory, const InputModule *input, const Map *parsed, bool seeks_0_11) {
    const ReleaseOptions defaults = {0};
    Project project = {.memory = memory};
    Module module = {.project = &project, .input = input, .outcome = &(ModuleOutcome){0}};
    Candidate candidate = {.module = &module, .readings = readings_of(&module)};
    readings_borrow(&candidate.readings, parsed);
    judge_alone(&candidate, &defaults);
    Votes votes = {0};
    if (is_undecided(&candidate)) {
        votes.has_dated = candidate.evidence.is_dated;
        if (seeks_0_11 && !candidate.conflict.releases && old_code_of(&candidate)->releases) {
            votes.releases = RELEASE_0_11;
        }
    } else if (!may_be(&candidate, RELEASE_0_11) && may_be_our_output(&candidate)) {
        votes.has_ours = true;
    } else if (candidate.cause.releases) {
        votes.releases = likeliest_release(&candidate);
    }
    return votes;
}
