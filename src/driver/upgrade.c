#include "driver/upgrade.h"

#include "driver/changes.h"
#include "driver/leftovers.h"
#include "driver/render.h"
#include "driver/settle.h"
#include "driver/todos.h"
#include "driver/trial.h"
#include "rewrite/engine.h"
#include "stages/catalog.h"
#include "stages/to_1/modules.h"
#include "workspace/load.h"

/* What lasts from one pass to the next. */
typedef struct Job {
    Memory memory;
    const UpgradeOptions *options;
    ModuleOutcome *outcomes;
    size_t *rule_counts; /* for each module, for each rule */
    Draft draft;
} Job;

/* Half-upgraded code gets none of the rules that keep 0.11's values, which its owner should know.
 */
static void explain_release(Module *module) {
    LaterSign sign = module->later_sign;
    bool has_old_syntax = false;
    bool changes = false;
    FOR_VECTOR (unit, module->units) {
        changes |= unit_changes(*unit);
        has_old_syntax |= (*unit)->has_old_syntax;
    }
    bool half_done = has_old_syntax;
    for (size_t rule = 0; rule < rule_count(); rule++) {
        half_done |= module->rule_counts[rule] && rule_doc(rule)->applies & TO_LATER;
    }
    if (sign.reason && changes && half_done) {
        Str message = str_format(arena_of(module), "this module is taken to be past 0.11, since %s",
                                 sign.reason);
        unit_report(sign.unit, sign.offset, has_old_syntax ? LEVEL_WARNING : LEVEL_NOTE,
                    "half-upgraded", message)
            ->remedy = STR("Its later meaning is kept. If its state is from 0.11, undo this line "
                           "and run tfupgrade on the original.");
    }
}

static void keep_only_note(Module *module) {
    module->outcome->diagnostics.count = 0;
    module->outcome->pins.count = 0;
    module->outcome->provider_moves.count = 0;
    bool is_old = false;
    FOR_VECTOR (unit, module->units) {
        is_old |= (*unit)->legacy;
    }
    if (is_old || !module->parsed) {
        Diagnostic note = {.level = LEVEL_NOTE,
                           .rule = "outside",
                           .path = module->input->path,
                           .message = module->parsed
                                          ? STR("this module is called from the paths given but "
                                                "lies outside them, and still needs upgrading")
                                          : STR("this module is called from the paths given but "
                                                "does not parse, so its types are unknown")};
        VECTOR_PUSH(arena_of(module), module->outcome->diagnostics, note);
    }
}

/* A later module may still have a variable file with a terragrunt block. */
static bool holds_0_11_code(const Module *module) {
    FOR_VECTOR (unit, module->units) {
        if ((*unit)->legacy) {
            return true;
        }
    }
    return module->legacy;
}

/* The first pass decides each module's release, and hands it on to the second. */
static bool load_project(Job *job, Project *project, bool is_first) {
    size_t count = job->draft.group.count;
    Readings *readings = ARENA_ARRAY(job->memory.arena, Readings, count);
    for (size_t i = 0; i < count; i++) {
        Module *module = ARENA_NEW(job->memory.arena, Module);
        *module = (Module){
            .project = project, .input = &job->draft.group.items[i], .outcome = &job->outcomes[i]};
        VECTOR_PUSH(job->memory.arena, project->modules, module);
        readings[i] = readings_of(module);
        module_set_release(module, module->input->release);
        module->states_release = !is_first;
        module->must_require_1 = module->input->must_require_1;
    }
    if (is_first) {
        decide_releases(project, readings, job->options);
    }
    bool has_legacy = false;
    for (size_t i = 0; i < count; i++) {
        Module *module = project->modules.items[i];
        load_module(module, &readings[i]);
        module->refused |= job->outcomes[i].status == STATUS_REFUSED;
        if (module->must_require_1) {
            require_release(module, "0.15");
        }
        has_legacy |= holds_0_11_code(module) && !module->refused && !module->input->outside;
    }
    return has_legacy;
}

/* 0.11 code reaches 1.x by way of 0.12, in a second pass. Returns whether one is needed. */
static bool run_pass(Job *job, bool is_last) {
    Project project = {.memory = job->memory, .schemas = job->options->schemas};
    bool again = load_project(job, &project, !is_last) && job->options->to_1 && !is_last;
    project.to_1 = job->options->to_1 && !again;
    apply_rules(&project);
    FOR_VECTOR (entry, project.modules) {
        Module *module = *entry;
        if (module->input->outside) {
            keep_only_note(module);
        } else if (!module->refused) {
            render_module(module);
        }
        if (!module->input->outside && !module->refused) {
            settle_selection(module);
            explain_release(module);
        }
    }
    settle_shared_files(&project);
    for (size_t i = 0; i < project.modules.count; i++) {
        const Module *module = project.modules.items[i];
        job->outcomes[i].status = module->refused ? STATUS_REFUSED : STATUS_CURRENT;
        for (size_t rule = 0; rule < rule_count(); rule++) {
            job->rule_counts[i * rule_count() + rule] += module->rule_counts[rule];
        }
    }
    job->draft = draft_after(&project, &job->draft);
    return again;
}

static bool is_repeat(const Diagnostic *a, const Diagnostic *b) {
    return a->line == b->line && a->column == b->column && str_equal(a->path, b->path) &&
           str_equal(a->message, b->message);
}

/* Of a refused module only the errors matter, since nothing else was done. */
static void tidy_diagnostics(ModuleOutcome *outcome) {
    Diagnostics *all = &outcome->diagnostics;
    diagnostics_sort(all);
    size_t kept = 0;
    FOR_VECTOR (diagnostic, *all) {
        if ((outcome->status != STATUS_REFUSED || diagnostic->level == LEVEL_ERROR) &&
            !(kept && is_repeat(&all->items[kept - 1], diagnostic))) {
            all->items[kept++] = *diagnostic;
        }
    }
    all->count = kept;
}

static void run_passes(Job *job, const InputGroup *group) {
    Arena *arena = job->memory.arena;
    job->rule_counts = ARENA_ARRAY(arena, size_t, group->count * rule_count());
    job->draft = draft_of_input(arena, group);
    for (size_t i = 0; i < group->count; i++) {
        report_left_todos(job->memory, &group->items[i], &job->outcomes[i]);
    }
    if (run_pass(job, false)) {
        run_pass(job, true);
    }
    list_changes(arena, &job->draft, job->outcomes);
    for (size_t i = 0; i < group->count; i++) {
        ModuleOutcome *outcome = &job->outcomes[i];
        tidy_diagnostics(outcome);
        outcome->pins.count = outcome->status == STATUS_REFUSED ? 0 : outcome->pins.count;
        for (size_t rule = 0; rule < rule_count() && outcome->status == STATUS_UPGRADED; rule++) {
            size_t count = job->rule_counts[i * rule_count() + rule];
            if (count) {
                VECTOR_PUSH(arena, outcome->rule_counts, (RuleCount){rule_doc(rule)->name, count});
            }
        }
    }
}

static void run(Job *job, const InputGroup *group) {
    Leftovers leftovers = {0};
    InputGroup rest = group_without_leftovers(job->memory, group, &leftovers);
    if (leftovers.count) {
        run_passes(job, &rest);
        if (accept_leftovers(leftovers, job->outcomes)) {
            return;
        }
        memset(job->outcomes, 0, group->count * sizeof *job->outcomes);
    }
    run_passes(job, group);
}

ModuleOutcome *upgrade_group(Arena *arena, const InputGroup *group, const UpgradeOptions *options) {
    /* Set aside first, since nothing can be allocated once memory has run out. */
    Diagnostic *refusals = ARENA_ARRAY(arena, Diagnostic, group->count);
    Job *job = ARENA_NEW(arena, Job);
    *job = (Job){.memory = {arena, ARENA_NEW(arena, Arena)},
                 .options = options,
                 .outcomes = ARENA_ARRAY(arena, ModuleOutcome, group->count)};
    jmp_buf *outer = arena->on_exhausted;
    jmp_buf exhausted;
    arena->on_exhausted = job->memory.scratch->on_exhausted = &exhausted;
    if (!setjmp(exhausted)) {
        run(job, group);
    } else {
        for (size_t i = 0; i < group->count; i++) {
            const InputModule *module = &group->items[i];
            const InputFile *largest = module->files.items;
            FOR_VECTOR (file, module->files) {
                largest = file->bytes.size > largest->bytes.size ? file : largest;
            }
            refusals[i] = (Diagnostic){
                .level = LEVEL_ERROR,
                .rule = "limit",
                .path = largest ? largest->path : module->path,
                .message =
                    STR("there is not enough memory for this module and those linked to it")};
            job->outcomes[i] =
                (ModuleOutcome){.status = STATUS_REFUSED, .diagnostics = {&refusals[i], 1, 1}};
        }
    }
    arena->on_exhausted = outer;
    arena_free(job->memory.scratch);
    return job->outcomes;
}
