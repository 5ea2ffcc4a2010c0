/* A pass loads the group's files, applies the rules, and prints and verifies the result, which
 * is the input of the next pass. So each stage reads only code that its source release accepts.
 * 0.11 code reaches 1.x in two passes, and all else takes one. */
#include "driver/passes.h"

#include "driver/draft.h"
#include "driver/findings.h"
#include "driver/notes.h"
#include "driver/remotes.h"
#include "driver/render.h"
#include "driver/roots.h"
#include "driver/settle.h"
#include "driver/states.h"
#include "driver/todos.h"
#include "driver/trial.h"
#include "rewrite/engine.h"
#include "stages/stages.h"
#include "stages/to_1/modules.h"
#include "workspace/early_parse.h"
#include "workspace/load.h"
#include "workspace/release/decide.h"

/* Trees that are handed on lie beside those that they replace, which is too dear past this. */
enum { MOST_BYTES_TO_HAND_ON_TREES = 1024 * 1024 };

/* What lasts from one pass to the next. */
typedef struct Journey {
    Arena *arena;
    const UpgradeOptions *options;
    Release goal;
    Release reached; /* the last pass's target, or RELEASE_UNKNOWN before the first */
    bool converts_states;
    Draft draft;
    ModuleOutcome *outcomes;
} Journey;

static size_t bytes_in(const InputGroup *group) {
    size_t bytes = 0;
    FOR_VECTOR (module, *group) {
        bytes += input_bytes(module);
    }
    return bytes;
}

/* The draft hands on what the first pass decided of each module's release. */
static ReadGroup read_group(Memory work, Project settings, const InputGroup *group) {
    ReadGroup read = {.project = ARENA_NEW(work.arena, Project),
                      .readings = ARENA_ARRAY(work.arena, Readings, group->count)};
    *read.project = settings;
    read.project->memory = work;
    for (size_t i = 0; i < group->count; i++) {
        Module *module = project_add_module(read.project, &group->items[i]);
        read.readings[i] = readings_of(module);
        module->release = module->input->release;
        module->states_release = module->input->release != RELEASE_UNKNOWN;
        module->must_require_1 = module->input->must_require_1;
    }
    return read;
}

ReadGroup read_and_weigh(Arena *arena, Memory work, const InputGroup *group,
                         const UpgradeOptions *options) {
    Project settings = {.lasting = arena,
                        .schemas = options->schemas,
                        .hands_on_trees = bytes_in(group) <= MOST_BYTES_TO_HAND_ON_TREES};
    ReadGroup read = read_group(work, settings, group);
    ReleaseOptions asked = release_options_of(options);
    read.candidates = weigh_evidence(read.project, read.readings, &asked);
    return read;
}

static ReadGroup read_draft(const Journey *journey, Memory work, bool hands_on_trees) {
    Project settings = {.lasting = journey->arena,
                        .schemas = journey->options->schemas,
                        .hands_on_trees = hands_on_trees};
    return read_group(work, settings, &journey->draft.group);
}

static Project *load_project(const Journey *journey, ReadGroup read) {
    for (size_t i = 0; i < read.project->modules.count; i++) {
        Module *module = read.project->modules.items[i];
        load_module(module, &read.readings[i]);
        module->refused |= journey->outcomes[i].status == STATUS_REFUSED;
        if (module->must_require_1) {
            require_release(module, "0.15");
        }
    }
    return read.project;
}

/* Lowers `*target` to where the stage for `release` ends, if that is still ahead. */
static void stop_where_stage_ends(const Journey *journey, Release release, Release *target) {
    Release end = stage_for(pass_towards(journey->goal), release)->target;
    if (release_precedes(journey->reached, end) && release_precedes(end, *target)) {
        *target = end;
    }
}

/* Linked modules advance together, so a pass goes as far as the stage of the oldest file. */
static Release next_target(const Journey *journey, const Project *project) {
    Release target = journey->goal;
    FOR_VECTOR (module, project->modules) {
        if ((*module)->refused || (*module)->input->outside) {
            continue;
        }
        stop_where_stage_ends(journey, (*module)->release, &target);
        /* A later module may still have a variable file with a terragrunt block. */
        FOR_VECTOR (unit, (*module)->units) {
            stop_where_stage_ends(journey, (*unit)->release, &target);
        }
    }
    return target;
}

static void print_project(Project *project) {
    Buffer room = buffer_new(project->memory.arena, 0);
    FOR_VECTOR (entry, project->modules) {
        Module *module = *entry;
        if (module->input->outside) {
            warn_of_outside_module(module);
            continue;
        }
        if (!module->refused) {
            render_module(module, &room);
        }
        /* Rendering refuses a module whose text does not verify. */
        if (!module->refused) {
            settle_selection(module);
            explain_half_upgrade(module);
        }
    }
    do {
        settle_shared_files(project);
    } while (refuse_callers_of_refused_copies(project));
}

static void keep_results(Journey *journey, const Project *project) {
    for (size_t i = 0; i < project->modules.count; i++) {
        const Module *module = project->modules.items[i];
        ModuleOutcome *outcome = &journey->outcomes[i];
        /* Each pass says the same of a module that none of them writes. */
        if (module->input->outside) {
            *outcome = (ModuleOutcome){0};
        }
        keep_findings(journey->arena, outcome, module->outcome);
        outcome->status = module->refused ? STATUS_REFUSED : STATUS_CURRENT;
        keep_rule_counts(journey->arena, outcome, module->rule_counts);
    }
    journey->draft = draft_after(journey->arena, project, &journey->draft);
}

/* The trees that formed the group outlive any pass, and would lie idle beside those of the next. */
static void recycle_early_trees(const InputGroup *group, Arena *arena) {
    FOR_VECTOR (module, *group) {
        FOR_VECTOR (file, module->files) {
            early_parse_recycle(file->early_parse, arena);
        }
    }
}

/* The inner arena holds what only one step needs: first the readings and the evidence on releases,
 * and then the graph of values. So each step reuses the memory of the one before. */
static void run_pass(Journey *journey, ReadGroup read) {
    Project *project = load_project(journey, read);
    Memory work = project->memory;
    arena_free(arena_inner(work.arena));
    Release target = next_target(journey, project);
    project->target = target;
    project->has_next_pass = target != journey->goal;
    project->converts_states = journey->converts_states;
    project->to_latest = journey->options->to_latest && !project->has_next_pass;
    project->replaces_deprecated = journey->options->replaces_deprecated;
    apply_rules(project, project->to_latest ? pass_towards_latest() : pass_towards(target));
    arena_free(arena_inner(work.arena));
    print_project(project);
    keep_results(journey, project);
    if (journey->reached == RELEASE_UNKNOWN) {
        find_roots(project, journey->outcomes);
    }
    journey->reached = target;
    arena_reset(work.arena);
}

/* The states go by the code as the last pass left it. Tidying that code changes nothing, and
 * analyses it. */
static void run_state_pass(const Journey *journey, Memory work) {
    Project *project = load_project(journey, read_draft(journey, work, false));
    project->target = RELEASE_0_12;
    apply_rules(project, pass_towards(project->target));
    convert_states(project, journey->options->to_latest, journey->outcomes);
    arena_reset(work.arena);
}

void run_passes(ReadGroup read, const InputGroup *group, const UpgradeOptions *options,
                ModuleOutcome *outcomes) {
    Arena *arena = read.project->lasting;
    Memory work = read.project->memory;
    bool hands_on_trees = read.project->hands_on_trees;
    Journey journey = {.arena = arena,
                       .options = options,
                       .goal = options->to_1 ? RELEASE_LATER : RELEASE_0_12,
                       .converts_states = options->to_1 && has_state_files(group),
                       .draft = draft_of_input(arena, group),
                       .outcomes = outcomes};
    for (size_t i = 0; i < group->count; i++) {
        report_left_todos((Memory){arena, work.scratch}, &group->items[i], &outcomes[i]);
    }
    decide_releases(read.candidates, options);
    run_pass(&journey, read);
    if (!hands_on_trees) {
        recycle_early_trees(group, work.arena);
    }
    while (journey.reached != journey.goal) {
        run_pass(&journey, read_draft(&journey, work, hands_on_trees));
    }
    if (journey.converts_states) {
        run_state_pass(&journey, work);
    }
    list_changes(arena, &journey.draft, outcomes);
    drop_uncalled_copies(arena, group, outcomes);
    gather_from_called_modules(arena, group, outcomes);
    for (size_t i = 0; i < group->count; i++) {
        tidy_findings(&outcomes[i]);
        if (outcomes[i].status != STATUS_UPGRADED) {
            outcomes[i].rule_counts.count = 0;
        }
    }
}
