/* Takes one group from its files to its reports, its patch and its staged files. */
#include "cli/job.h"

#include "cli/output.h"
#include "os/path.h"
#include "workspace/disk/load.h"
#include "workspace/remote/copy_files.h"
#include "write/converted_state.h"

static ModuleReport *report_of(const Job *job, size_t index) {
    return &job->reports[job->group->modules.items[index]->rank];
}

static bool fail(Worker *worker, const Job *job, const Diagnostic *problem) {
    transaction_fail(&worker->kept, job->scope, job->transaction,
                     diagnostic_copy(&worker->kept, problem));
    return false;
}

static bool copy_files(Worker *worker, const Job *job, const LoadedGroup *loaded,
                       ModuleOutcome *outcomes) {
    Diagnostic problem;
    return add_copied_files(&worker->scratch, job->scope, job->group, &loaded->input, outcomes,
                            &problem) ||
           fail(worker, job, &problem);
}

static bool place_changes(Worker *worker, const Job *job, const ModuleOutcome *outcomes,
                          Edits *edits) {
    for (size_t i = 0; i < job->group->modules.count; i++) {
        FOR_VECTOR (change, outcomes[i].changes) {
            Edit edit;
            Diagnostic problem;
            if (!edit_place(&worker->scratch, job->scope, job->group->modules.items[i], change,
                            &edit, &problem)) {
                return fail(worker, job, &problem);
            }
            VECTOR_PUSH(&worker->scratch, *edits, edit);
        }
    }
    return true;
}

static void report_edit(Worker *worker, const Job *job, ModuleReport *report, const Edit *edit,
                        Buffer *patch) {
    Arena *kept = &worker->kept;
    Str path = edit->kind == CHANGE_DELETE ? edit->old_path : edit->new_path;
    FileReport file = {.kind = edit->kind, .path = scope_show(kept, job->scope, path)};
    if (edit->kind == CHANGE_RENAME) {
        file.old_path = scope_show(kept, job->scope, edit->old_path);
    }
    output_add_file(job->options, kept, report, file, edit->before, edit->after, patch);
}

/* They are written once the code has been, so their texts must outlast the job. */
static void keep_states(Worker *worker, const Job *job, ModuleReport *report,
                        ConvertedStates states) {
    FOR_VECTOR (state, states) {
        ConvertedState kept = {.file = state->file};
        if (job->options->mode == MODE_WRITE) {
            kept.text = str_copy(&worker->kept, state->text);
        }
        VECTOR_PUSH(&worker->kept, report->outcome.states, kept);
    }
}

static void report_outcomes(Worker *worker, const Job *job, const LoadedGroup *loaded,
                            const ModuleOutcome *outcomes) {
    for (size_t i = 0; i < loaded->input.count; i++) {
        FOR_VECTOR (problem, loaded->problems[i]) {
            module_report_add(&worker->kept, report_of(job, i), problem);
        }
        module_report_take(&worker->kept, report_of(job, i), &outcomes[i]);
        keep_states(worker, job, report_of(job, i), outcomes[i].states);
        module_report_take_remotes(&worker->kept, report_of(job, i), &loaded->input.items[i]);
    }
}

/* Returns the patch. `edits` has one for each change of each outcome, in their order. */
static Str report_edits(Worker *worker, const Job *job, const ModuleOutcome *outcomes,
                        Edits edits) {
    /* A patch holds about the old text and the new. */
    size_t expected_size = output_has_patch(job->options) ? job->group->bytes * 2 : 0;
    Buffer patch = buffer_new(&worker->scratch, expected_size);
    const Edit *edit = edits.items;
    for (size_t i = 0; i < job->group->modules.count; i++) {
        for (size_t change = 0; change < outcomes[i].changes.count; change++) {
            report_edit(worker, job, report_of(job, i), edit, &patch);
            edit++;
        }
    }
    return output_dress_patch(job->options, &patch);
}

static Str upgrade(Worker *worker, const Job *job) {
    LoadedGroup loaded = load_group(&worker->scratch, job->scope, job->group);
    UpgradeOptions options = job->options->upgrade;
    options.survey = job->survey;
    ModuleOutcome *outcomes = upgrade_group(&worker->scratch, &loaded.input, &options);
    bool has_copied = copy_files(worker, job, &loaded, outcomes);
    report_outcomes(worker, job, &loaded, outcomes);
    Edits edits = {0};
    if (!has_copied || !place_changes(worker, job, outcomes, &edits) || !edits.count) {
        return STR("");
    }
    Str patch = report_edits(worker, job, outcomes, edits);
    if (job->options->mode == MODE_WRITE) {
        transaction_stage(worker, job->scope, edits, job->number, job->transaction);
    }
    return patch;
}

static Takeover takeover_of(Arena *arena, const Scope *scope, const RemoteStates *states) {
    Takeover takeover = {.turn = states->turn, .is_in_circle = states->waiting_readers > 0};
    FOR_VECTOR (writer, states->writers) {
        VECTOR_PUSH(arena, takeover.reads, scope_show(arena, scope, (*writer)->folder->real));
    }
    return takeover;
}

static void start_reports(Worker *worker, const Job *job) {
    Arena *kept = &worker->kept;
    for (size_t i = 0; i < job->group->modules.count; i++) {
        const TreeModule *module = job->group->modules.items[i];
        *report_of(job, i) =
            (ModuleReport){.path = scope_show(kept, job->scope, module->folder->real),
                           .takeover = takeover_of(kept, job->scope, &module->remote_states)};
    }
}

static void put_patch(Worker *worker, const Job *job, Str patch) {
    if (output_has_patch(job->options) && !ordered_put(job->patch, job->number, patch)) {
        arena_give_up(&worker->scratch);
    }
}

static void jump_when_exhausted(Worker *worker, jmp_buf *place) {
    worker->scratch.on_exhausted = place;
    worker->kept.on_exhausted = place;
}

bool job_try(Worker *worker, const Job *job) {
    jmp_buf exhausted;
    if (setjmp(exhausted)) {
        jump_when_exhausted(worker, NULL);
        arena_free(&worker->scratch);
        return false;
    }
    jump_when_exhausted(worker, &exhausted);
    start_reports(worker, job);
    put_patch(worker, job, upgrade(worker, job));
    jump_when_exhausted(worker, NULL);
    return true;
}

void job_undo(Worker *worker, const Job *job) {
    transaction_discard(&worker->kept, job->scope, job->transaction);
    *job->transaction = (Transaction){0};
}

/* The likeliest cause of a lack of memory. */
static Str largest_file_of(const TreeModule *module) {
    const Entry *largest = module->files.items[0].entry;
    FOR_VECTOR (file, module->files) {
        if (file->entry->size > largest->size) {
            largest = file->entry;
        }
    }
    return largest->path;
}

void job_refuse(Worker *worker, const Job *job) {
    start_reports(worker, job);
    for (size_t i = 0; i < job->group->modules.count; i++) {
        const TreeModule *module = job->group->modules.items[i];
        ModuleReport *report = report_of(job, i);
        if (!module->wanted) {
            report->outcome.status = STATUS_OUTSIDE;
            continue;
        }
        Diagnostic problem =
            out_of_memory(scope_show(&worker->scratch, job->scope, largest_file_of(module)));
        module_report_refuse(report);
        module_report_add(&worker->kept, report, &problem);
    }
    put_patch(worker, job, STR(""));
}

/* The module that a path is nearest to, among those that were to change. */
static ModuleReport *report_for_path(const Job *job, Str path) {
    ModuleReport *nearest = NULL;
    for (size_t i = 0; i < job->group->modules.count; i++) {
        ModuleReport *report = report_of(job, i);
        if (report->outcome.status == STATUS_UPGRADED &&
            (!nearest || path_within(path, report->path))) {
            nearest = report;
        }
    }
    return nearest ? nearest : report_of(job, 0);
}

void job_settle(Arena *arena, const Job *job) {
    const Diagnostics *problems = &job->transaction->problems;
    if (!problems->count) {
        return;
    }
    Str cause = problems->items[0].path;
    ModuleReport *culprit = report_for_path(job, cause);
    FOR_VECTOR (problem, *problems) {
        module_report_add(arena, culprit, problem);
    }
    if (!job->transaction->failed) {
        return;
    }
    for (size_t i = 0; i < job->group->modules.count; i++) {
        ModuleReport *report = report_of(job, i);
        if (report->outcome.status != STATUS_UPGRADED) {
            continue;
        }
        module_report_refuse(report);
        if (report != culprit) {
            Str message = str_format(arena, "left as it was, since it changes together with %.*s",
                                     STR_ARG(cause));
            Diagnostic problem = file_problem(report->path, message, (Str){0});
            module_report_add(arena, report, &problem);
        }
    }
}

static void save_state(Arena *arena, const Job *job, ModuleReport *report,
                       const ConvertedState *state) {
    Str path = converted_state_path(arena, state->file);
    Diagnostic problem;
    if (job->options->mode != MODE_WRITE ||
        converted_state_save(arena, path, state->text, &problem)) {
        VECTOR_PUSH(arena, report->converted_states, path);
    } else {
        module_report_add(arena, report, &problem);
    }
}

void job_save_states(Arena *arena, const Job *job) {
    for (size_t i = 0; i < job->group->modules.count && !job->transaction->failed; i++) {
        ModuleReport *report = report_of(job, i);
        FOR_VECTOR (state, report->outcome.states) {
            save_state(arena, job, report, state);
        }
    }
}
