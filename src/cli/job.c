#include "cli/job.h"

#include "cli/output.h"
#include "os/path.h"
#include "workspace/disk/load.h"

static ModuleReport *report_of(const Job *job, size_t index) {
    return &job->reports[job->group->modules.items[index]->rank];
}

static bool place_changes(Worker *worker, const Job *job, const ModuleOutcome *outcomes,
                          Edits *edits) {
    for (size_t i = 0; i < job->group->modules.count; i++) {
        FOR_VECTOR (change, outcomes[i].changes) {
            Edit edit;
            Diagnostic problem;
            if (!edit_place(&worker->scratch, job->scope, job->group->modules.items[i], change,
                            &edit, &problem)) {
                transaction_fail(&worker->kept, job->scope, job->transaction,
                                 diagnostic_copy(&worker->kept, &problem));
                return false;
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

static Str upgrade(Worker *worker, const Job *job) {
    Arena *scratch = &worker->scratch;
    jmp_buf *exhausted = scratch->on_exhausted;
    LoadedGroup loaded = load_group(scratch, job->scope, job->group);
    UpgradeOptions options = job->options->upgrade;
    options.survey = job->survey;
    const ModuleOutcome *outcomes = upgrade_group(scratch, &loaded.input, &options);
    scratch->on_exhausted = exhausted;
    for (size_t i = 0; i < loaded.input.count; i++) {
        FOR_VECTOR (problem, loaded.problems[i]) {
            module_report_add(&worker->kept, report_of(job, i), problem);
        }
        module_report_take(&worker->kept, report_of(job, i), &outcomes[i]);
    }
    Edits edits = {0};
    if (!place_changes(worker, job, outcomes, &edits) || !edits.count) {
        return STR("");
    }
    Buffer patch = buffer_new(scratch, output_has_patch(job->options) ? job->group->bytes * 2 : 0);
    for (size_t i = 0, done = 0; i < loaded.input.count; i++) {
        for (size_t end = done + outcomes[i].changes.count; done < end; done++) {
            report_edit(worker, job, report_of(job, i), &edits.items[done], &patch);
        }
    }
    if (job->options->mode == MODE_WRITE) {
        transaction_stage(worker, job->scope, edits, job->number, job->transaction);
    }
    return output_dress_patch(job->options, &patch);
}

static void give_up(Worker *worker, const Job *job) {
    arena_reset(&worker->scratch);
    transaction_discard(&worker->kept, job->scope, job->transaction);
    for (size_t i = 0; i < job->group->modules.count; i++) {
        ModuleReport *report = report_of(job, i);
        if (job->group->modules.items[i]->wanted) {
            Diagnostic problem = out_of_memory(report->path);
            module_report_refuse(report);
            module_report_add(&worker->kept, report, &problem);
        } else {
            report->outcome.status = STATUS_OUTSIDE;
        }
    }
}

Str job_run(Worker *worker, const Job *job) {
    for (size_t i = 0; i < job->group->modules.count; i++) {
        Str real = job->group->modules.items[i]->folder->real;
        report_of(job, i)->path = scope_show(&worker->kept, job->scope, real);
    }
    jmp_buf exhausted;
    if (setjmp(exhausted)) {
        worker->scratch.on_exhausted = NULL;
        give_up(worker, job);
        return STR("");
    }
    worker->scratch.on_exhausted = &exhausted;
    Str patch = upgrade(worker, job);
    worker->scratch.on_exhausted = NULL;
    return patch;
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
    for (size_t i = 0; i < job->group->modules.count && job->transaction->failed; i++) {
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
