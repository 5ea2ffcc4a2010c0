/* The work on one group of modules: read, upgrade, report, and stage the new files. */
#ifndef CLI_JOB_H
#define CLI_JOB_H

#include "cli/options.h"
#include "workspace/disk/survey.h"
#include "write/transaction.h"

typedef struct Job {
    const Options *options;
    const Scope *scope;
    Survey *survey;
    const TreeGroup *group;
    size_t number;
    ModuleReport *reports;    /* all the run's; each module's is at its rank */
    Transaction *transaction; /* which the caller commits */
} Job;

/* Returns the group's part of the patch, in the worker's scratch arena. */
Str job_run(Worker *worker, const Job *job);
/* Once the transaction is over, brings the reports into line with it. */
void job_settle(Arena *arena, const Job *job);

#endif
