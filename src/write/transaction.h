/* Writes a group's edits, all or none of them. docs/writing.md tells the whole story. */
#ifndef WRITE_TRANSACTION_H
#define WRITE_TRANSACTION_H

#include "write/edit.h"
#include "write/journal.h"

/* A zeroed Transaction has nothing to write. */
typedef struct Transaction {
    Str id;
    Steps steps;
    StrVector journals;   /* the paths of those that were written */
    bool failed;          /* the files are as they were, or a journal will see to that */
    Diagnostics problems; /* there may be some although it did not fail */
} Transaction;

/* Writes the new texts beside the files, and the journals. `number` is unique within the run. */
void transaction_stage(Worker *worker, const Scope *scope, Edits edits, size_t number,
                       Transaction *transaction);
/* Removes what was staged, before any file was replaced. */
void transaction_discard(Arena *arena, const Scope *scope, Transaction *transaction);
/* Adds `problem`, and discards what was staged. */
void transaction_fail(Arena *arena, const Scope *scope, Transaction *transaction,
                      Diagnostic problem);

/* Replaces the files. The transactions share their syncs, but each fails or succeeds alone. */
void transactions_commit(Workers *workers, const Scope *scope, Transaction *transactions,
                         size_t count);

#endif
