/* The first half of a transaction, which leaves the user's files untouched. */
#include "base/hash.h"
#include "os/path.h"
#include "os/process.h"
#include "write/folders.h"
#include "write/transaction.h"

#include <inttypes.h>

typedef struct Stage {
    Worker *worker;
    const Scope *scope;
    Transaction *transaction;
    VECTOR(Journal *) journals;
    Map journals_by_folder;
} Stage;

static void remove_work_file(Arena *arena, const Scope *scope, Transaction *transaction, Str path) {
    int error = file_remove(path);
    if (error) {
        Str shown = scope_show(arena, scope, path);
        VECTOR_PUSH(arena, transaction->problems,
                    file_failure(arena, shown, "remove this temporary file", error));
    }
}

void transaction_discard(Arena *arena, const Scope *scope, Transaction *transaction) {
    FOR_VECTOR (journal, transaction->journals) {
        remove_work_file(arena, scope, transaction, *journal);
    }
    FOR_VECTOR (step, transaction->steps) {
        if (step->remains) {
            remove_work_file(arena, scope, transaction, staged_path(arena, step, transaction->id));
        }
        remove_empty_copy_folders(arena, path_parent(step->path));
    }
    transaction->journals.count = 0;
    transaction->steps.count = 0;
}

void transaction_fail(Arena *arena, const Scope *scope, Transaction *transaction,
                      Diagnostic problem) {
    transaction->failed = true;
    VECTOR_PUSH(arena, transaction->problems, problem);
    transaction_discard(arena, scope, transaction);
}

/* Fails the transaction if there is an `error`. */
static bool succeeds(const Stage *stage, Str real, const char *action, int error) {
    if (error) {
        Arena *kept = &stage->worker->kept;
        Str shown = scope_show(kept, stage->scope, real);
        transaction_fail(kept, stage->scope, stage->transaction,
                         file_failure(kept, shown, action, error));
    }
    return !error;
}

static Journal *journal_for(Stage *stage, Str folder) {
    Arena *scratch = &stage->worker->scratch;
    void **place = map_place(scratch, &stage->journals_by_folder, folder);
    if (!*place) {
        Journal *journal = ARENA_NEW(scratch, Journal);
        journal->path = journal_path(&stage->worker->kept, folder, stage->transaction->id);
        VECTOR_PUSH(scratch, stage->journals, journal);
        *place = journal;
    }
    return *place;
}

/* Notes the permissions that the step must keep, and writes its new text beside the file. */
static int prepare(const Stage *stage, Step *step, const Edit *edit) {
    Arena *scratch = &stage->worker->scratch;
    int error = 0;
    if (step->existed) {
        /* A rename would replace a read-only file too, but its owner has said not to. */
        error = file_check_writable(step->path);
    }
    const Permissions *permissions = NULL;
    if (!error && edit->model.size) {
        error = file_permissions(scratch, edit->model, &step->permissions);
        permissions = &step->permissions;
    }
    if (!error && !step->existed) {
        error = make_copy_folders(scratch, path_parent(step->path));
    }
    if (error || !step->remains) {
        return error;
    }
    return file_create(staged_path(scratch, step, stage->transaction->id), edit->after,
                       permissions);
}

/* `step` says only whether its name existed, and whether it remains. */
static bool add_step(Stage *stage, const Edit *edit, Step step) {
    Arena *kept = &stage->worker->kept;
    step.number = stage->transaction->steps.count;
    if (step.existed) {
        step.path = str_copy(kept, edit->old_path);
        step.old_hash = str_hash(edit->before);
    } else {
        step.path = str_copy(kept, edit->new_path);
    }
    if (step.remains) {
        step.new_hash = str_hash(edit->after);
    }
    /* The transaction's copy outlives the texts and the permissions, which only the journal gets.
     */
    VECTOR_PUSH(kept, stage->transaction->steps, step);
    int error = prepare(stage, &step, edit);
    if (error) {
        stage->transaction->steps.count--; /* it left no file to discard */
        remove_empty_copy_folders(kept, path_parent(step.path));
        return succeeds(stage, step.path, "write this file", error);
    }
    if (step.existed) {
        step.old_text = edit->before;
    }
    Journal *journal = journal_for(stage, path_parent(step.path));
    VECTOR_PUSH(&stage->worker->scratch, journal->steps, step);
    return true;
}

/* New files come first, so that what moves into them is never only in a journal. */
static bool add_steps(Stage *stage, Edits edits) {
    FOR_VECTOR (edit, edits) {
        bool is_new = edit->kind == CHANGE_CREATE || edit->kind == CHANGE_RENAME;
        if (is_new && !add_step(stage, edit, (Step){.existed = false, .remains = true})) {
            return false;
        }
    }
    FOR_VECTOR (edit, edits) {
        Step step = {.existed = true, .remains = edit->kind == CHANGE_EDIT};
        if (edit->kind != CHANGE_CREATE && !add_step(stage, edit, step)) {
            return false;
        }
    }
    return true;
}

/* Each journal points to the folder of the next, and the last to that of the first. */
static void write_journals(const Stage *stage) {
    Arena *scratch = &stage->worker->scratch;
    for (size_t i = 0; i < stage->journals.count; i++) {
        Journal *journal = stage->journals.items[i];
        const Journal *next = stage->journals.items[(i + 1) % stage->journals.count];
        Str folder = path_parent(journal->path);
        journal->next_folder = path_relative(scratch, folder, path_parent(next->path));
        int error = file_create_private(journal->path, journal_text(scratch, journal));
        if (!succeeds(stage, folder, "write in this folder", error)) {
            return;
        }
        VECTOR_PUSH(&stage->worker->kept, stage->transaction->journals, journal->path);
    }
}

static Str new_id(Arena *arena, size_t number) {
    return str_format(arena, "%016" PRIx64, process_unique_number() + number);
}

void transaction_stage(Worker *worker, const Scope *scope, Edits edits, size_t number,
                       Transaction *transaction) {
    Stage stage = {.worker = worker, .scope = scope, .transaction = transaction};
    transaction->id = new_id(&worker->kept, number);
    if (add_steps(&stage, edits)) {
        write_journals(&stage);
    }
}
