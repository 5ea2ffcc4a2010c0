/* The second half of a transaction: sync, replace, sync, remove the journals. */
#include "os/path.h"
#include "os/sync.h"
#include "workspace/remote/editions.h"
#include "write/recover.h"
#include "write/transaction.h"

enum { TRANSACTIONS_PER_THREAD = 8 };

typedef struct Commit {
    const Scope *scope;
    VECTOR(Transaction *) transactions;
    int sync_error;
} Commit;

/* For a failure once files may have been replaced: the journals put them back. */
static void undo(Arena *arena, const Scope *scope, Transaction *transaction, Diagnostic problem) {
    transaction->failed = true;
    VECTOR_PUSH(arena, transaction->problems, problem);
    recover_journal(arena, scope, transaction->journals.items[0], &transaction->problems);
    transaction->journals.count = 0;
    transaction->steps.count = 0;
}

static Diagnostic sync_failure(Arena *arena, const Commit *commit, const Transaction *transaction) {
    Str folder = scope_show(arena, commit->scope, path_parent(transaction->journals.items[0]));
    return file_failure(arena, folder, "sync the new files to disk", commit->sync_error);
}

static bool files_are_as_read(Worker *worker, const Scope *scope, Transaction *transaction) {
    FOR_VECTOR (step, transaction->steps) {
        StepState state = step_state(&worker->scratch, step);
        arena_reset(&worker->scratch);
        if (state != STEP_BEFORE) {
            Str message = STR("this file has changed since it was read");
            if (!step->existed) {
                message = STR("something else has taken the name of this new file");
            }
            transaction_fail(&worker->kept, scope, transaction,
                             file_problem(scope_show(&worker->kept, scope, step->path), message,
                                          STR("Run the same command again.")));
            return false;
        }
    }
    return true;
}

static int take_step(Arena *arena, const Step *step, Str id) {
    if (!step->remains) {
        return file_remove(step->path);
    }
    return file_rename(staged_path(arena, step, id), step->path);
}

static void replace_files(Worker *worker, size_t index, void *context) {
    const Commit *commit = context;
    Transaction *transaction = commit->transactions.items[index];
    Arena *kept = &worker->kept;
    if (commit->sync_error) {
        transaction_fail(kept, commit->scope, transaction, sync_failure(kept, commit, transaction));
        return;
    }
    if (!files_are_as_read(worker, commit->scope, transaction)) {
        return;
    }
    FOR_VECTOR (step, transaction->steps) {
        int error = take_step(&worker->scratch, step, transaction->id);
        if (error) {
            Str shown = scope_show(kept, commit->scope, step->path);
            undo(kept, commit->scope, transaction,
                 file_failure(kept, shown, "replace this file", error));
            return;
        }
    }
}

/* Once the new names are on disk too, the journals are no longer needed. */
static void finish(Worker *worker, size_t index, void *context) {
    const Commit *commit = context;
    Transaction *transaction = commit->transactions.items[index];
    Arena *kept = &worker->kept;
    if (transaction->failed) {
        return;
    }
    if (commit->sync_error) {
        undo(kept, commit->scope, transaction, sync_failure(kept, commit, transaction));
        return;
    }
    transaction->steps.count = 0; /* which leaves only the journals to discard */
    transaction_discard(kept, commit->scope, transaction);
}

/* Syncs the folders that change and, `with_contents`, the journals and new texts in them. */
static int sync_transactions(const Commit *commit, bool with_contents) {
    Arena arena = {0};
    StrVector files = {0};
    StrVector folders = {0};
    FOR_VECTOR (each, commit->transactions) {
        const Transaction *transaction = *each;
        FOR_VECTOR (journal, transaction->journals) {
            VECTOR_PUSH(&arena, folders, str_copy(&arena, path_parent(*journal)));
            /* A new folder's name is in the one above. */
            for (Str made = path_parent(*journal); is_among_copies(made);
                 made = path_parent(made)) {
                VECTOR_PUSH(&arena, folders, str_copy(&arena, path_parent(made)));
            }
            if (with_contents) {
                VECTOR_PUSH(&arena, files, *journal);
            }
        }
        FOR_VECTOR (step, transaction->steps) {
            if (with_contents && step->remains) {
                VECTOR_PUSH(&arena, files, staged_path(&arena, step, transaction->id));
            }
        }
    }
    int error = sync_to_disk(&arena, files, folders);
    arena_free(&arena);
    return error;
}

void transactions_commit(Workers *workers, const Scope *scope, Transaction *transactions,
                         size_t count) {
    Commit commit = {.scope = scope};
    for (size_t i = 0; i < count; i++) {
        if (transactions[i].steps.count) {
            VECTOR_PUSH(&workers->items[0].kept, commit.transactions, &transactions[i]);
        }
    }
    count = commit.transactions.count;
    commit.sync_error = sync_transactions(&commit, true);
    workers_run(workers, count / TRANSACTIONS_PER_THREAD, count, replace_files, &commit);
    commit.sync_error = sync_transactions(&commit, false);
    workers_run(workers, count / TRANSACTIONS_PER_THREAD, count, finish, &commit);
}
