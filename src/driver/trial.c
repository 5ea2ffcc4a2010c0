/* A doubt about the release matters only if the readings give different code. To find out, the
 * group is upgraded on trial, and the result is thrown away. */
#include "driver/trial.h"

#include "rewrite/engine.h"
#include "stages/later/meaning.h"
#include "stages/providers/constraints.h"
#include "stages/stages.h"
#include "workspace/load.h"
#include "workspace/release/decide.h"

static bool has_doubt_about_0_11(const Candidate *candidate) {
    return is_undecided(candidate) && !candidate->module->input->outside;
}

/* Of all that the rules for 1.x do, only that for substr() is wrong for code that 1.x has run. */
static bool has_doubt_about_0_12(const Candidate *candidate) {
    if (candidate->possible != RELEASES_AFTER_0_11 || candidate->module->input->outside ||
        candidate->evidence.stamp != STAMP_NONE) {
        return false;
    }
    FOR_VECTOR (reading, candidate->readings) {
        if (str_contains(reading->text, "substr")) {
            return true;
        }
    }
    return false;
}

static void load_on_trial(Project *trial, const InputModule *input, Release release) {
    Module *module = project_add_module(trial, input);
    module->release = release;
    Readings readings = readings_of(module);
    load_module(module, &readings);
}

/* Each module for which `is_tried` holds is taken for `release`, and the rest for their likeliest.
 */
static Project *upgrade_on_trial(Candidates all, bool (*is_tried)(const Candidate *),
                                 Release release, Release target) {
    const Project *real = all.items[0]->module->project;
    Arena *arena = real->memory.arena;
    Project *trial = ARENA_NEW(arena, Project);
    *trial = (Project){.memory = real->memory, .schemas = real->schemas, .target = target};
    FOR_VECTOR (candidate, all) {
        Release tried = is_tried(*candidate) ? release : (*candidate)->release;
        load_on_trial(trial, (*candidate)->module->input, tried);
    }
    apply_rules(trial, pass_towards(target));
    return trial;
}

/* Rules leave alone what they may not write, so the trial gets a module that they may. */
static const InputModule *as_if_selected(Arena *arena, const InputModule *input) {
    InputModule *copy = ARENA_NEW(arena, InputModule);
    *copy = *input;
    copy->outside = false;
    memset(&copy->files, 0, sizeof copy->files);
    FOR_VECTOR (file, input->files) {
        VECTOR_PUSH(arena, copy->files, *file);
        copy->files.items[copy->files.count - 1].selected = true;
    }
    return copy;
}

void find_modules_behind_providers(Candidates all, const InputGroup *group) {
    const Project *real = all.items[0]->module->project;
    /* It is given back with the evidence, before the first pass needs the room. */
    Arena *arena = arena_inner(real->memory.arena);
    Project trial = {.memory = {arena, real->memory.scratch},
                     .schemas = real->schemas,
                     .target = RELEASE_LATER,
                     .to_latest = true,
                     .keeps_deprecated = true};
    FOR_VECTOR (candidate, all) {
        const InputModule *input = as_if_selected(arena, (*candidate)->module->input);
        load_on_trial(&trial, input, (*candidate)->release);
    }
    apply_rules(&trial, pass_towards_latest());
    for (size_t i = 0; i < group->count; i++) {
        group->items[i].is_behind_providers =
            group->items[i].outside && was_behind_providers(trial.modules.items[i]);
    }
}

/* `choice` is the release that the module may be on, and `difference` says why it matters. */
static void refuse(Candidate *candidate, const char *choice, Str difference) {
    Module *module = candidate->module;
    Arena *arena = arena_of(module);
    Clue cause = candidate->cause;
    Str why = STR("");
    if (candidate->conflict.releases && candidate->conflict.reason != cause.reason) {
        why = str_format(arena, ": %s, but %s", cause.reason, candidate->conflict.reason);
    } else if (cause.releases && may_be(candidate, RELEASE_0_11)) {
        why = str_format(arena, ": %s", cause.reason);
    }
    Str message =
        str_format(arena, "cannot tell whether this module is on %s or a later release%.*s", choice,
                   STR_ARG(why));
    Str remedy = str_format(arena,
                            "%.*s Give the release that last applied it: --from 0.11, --from 0.12 "
                            "or --from 1.",
                            STR_ARG(difference));
    Diagnostic error = {.path = module->input->path};
    if (why.size && cause.unit && cause.unit->module == module) {
        error = source_diagnostic(arena, &cause.unit->source, cause.offset);
    }
    error.level = LEVEL_ERROR;
    error.rule = "release";
    error.message = message;
    error.remedy = remedy;
    VECTOR_PUSH(arena, module->outcome->diagnostics, error);
    module->refused = true;
}

/* A sentence on how the module's readings differ, or an empty text if they do not. */
static Str difference_in(Candidate *candidate, const Module *on_trial) {
    const char *rule = rule_that_changed_meaning(on_trial);
    if (rule) {
        return str_format(arena_of(on_trial), "The readings differ in what the rule %s rewrites.",
                          rule);
    }
    if (literals_differ(&candidate->readings)) {
        return STR("The readings differ in the value of a string or a number.");
    }
    /* The providers of 0.11's day cannot read what newer ones stored, and the newer ones replace
     * some of what those made. A hint of a later release is enough to leave them unpinned. */
    if (candidate->release == RELEASE_0_11 && module_may_run_alone(on_trial) &&
        rule_has_fired(on_trial, "provider-pins")) {
        return STR("The readings differ in which releases of its providers it is pinned to.");
    }
    return (Str){0};
}

static bool is_any_ours(Candidates neighbours) {
    FOR_VECTOR (neighbour, neighbours) {
        if (may_be_our_output(*neighbour)) {
            return true;
        }
    }
    return false;
}

/* An earlier run upgraded its neighbours, and refused it for an error that it still has. Taken for
 * later code, it would pass with that error in it. */
static bool was_left_for_an_error(const Candidate *candidate, const Module *as_0_11) {
    return as_0_11->refused && !candidate->conflict.releases &&
           (is_any_ours(candidate->callers) || is_any_ours(candidate->callees));
}

/* Modules that share a doubt run together, so one answer holds for them all. */
static void compare_0_11_with_later(Candidates all) {
    const Project *trial = upgrade_on_trial(all, has_doubt_about_0_11, RELEASE_0_11, RELEASE_0_12);
    const Project *as_later =
        upgrade_on_trial(all, has_doubt_about_0_11, RELEASE_0_12, RELEASE_0_12);
    for (size_t i = 0; i < all.count; i++) {
        Candidate *candidate = all.items[i];
        if (!has_doubt_about_0_11(candidate)) {
            continue;
        }
        if (!candidate->leader) {
            candidate->leader = candidate;
        }
        candidate->difference = difference_in(candidate, trial->modules.items[i]);
        candidate->leader->cluster_differs |= candidate->difference.size > 0;
        bool only_0_11_runs = repaired_what_only_0_11_runs(trial->modules.items[i]) ||
                              rule_has_fired(as_later->modules.items[i], "nested-lists");
        candidate->leader->cluster_is_0_11 |= only_0_11_runs && !candidate->conflict.releases;
    }
    for (size_t i = 0; i < all.count; i++) {
        Candidate *candidate = all.items[i];
        if (!has_doubt_about_0_11(candidate)) {
            continue;
        }
        if (candidate->leader->cluster_is_0_11 ||
            was_left_for_an_error(candidate, trial->modules.items[i])) {
            conclude(candidate, RELEASE_0_11, (Clue){0});
        } else if (candidate->difference.size) {
            refuse(candidate, "0.11", candidate->difference);
        } else if (candidate->leader->cluster_differs) {
            refuse(candidate, "0.11", STR("The readings differ in a module that runs with it."));
        }
    }
}

static void compare_0_12_with_later(Candidates all) {
    const Project *trial = upgrade_on_trial(all, has_doubt_about_0_12, RELEASE_0_12, RELEASE_LATER);
    for (size_t i = 0; i < all.count; i++) {
        if (has_doubt_about_0_12(all.items[i]) &&
            rule_has_fired(trial->modules.items[i], "empty-substrings")) {
            refuse(all.items[i], "0.12",
                   STR("The readings differ in what the rule empty-substrings rewrites."));
        }
    }
}

static void settle_doubts(Candidates all, const UpgradeOptions *options) {
    bool doubts_0_11 = false;
    bool doubts_0_12 = false;
    FOR_VECTOR (candidate, all) {
        doubts_0_11 |= has_doubt_about_0_11(*candidate);
        doubts_0_12 |= has_doubt_about_0_12(*candidate);
    }
    if (doubts_0_11) {
        compare_0_11_with_later(all);
    }
    if (doubts_0_12 && options->to_1) {
        compare_0_12_with_later(all);
    }
}

ReleaseOptions release_options_of(const UpgradeOptions *options) {
    return (ReleaseOptions){.survey = options->survey,
                            .from = options->from,
                            .to_1 = options->to_1,
                            .force = options->force};
}

void decide_releases(Candidates all, const UpgradeOptions *options) {
    ReleaseOptions asked = release_options_of(options);
    settle_doubts(all, options);
    record_releases(all, &asked);
}
