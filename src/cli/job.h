/* The work on one group of modules: read, upgrade, report, and stage the new files. */
#ifndef CLI_JOB_H
#define CLI_JOB_H

#include "cli/options.h"
#include "cli/ordered.h"
#include "workspace/disk/survey.h"
#include "write/transaction.h"

typedef struct Job {
    const Options *options;
    const Scope *scope;
    Survey *survey;
    const TreeGroup *group;
    size_t number; /* of the group, and so of its piece of the patch */
    OrderedOutput *patch;
    ModuleReport *reports;    /* all the run's; each module's is at its rank */
    Transaction *transaction; /* which the caller commits */
    bool is_done;
} Job;

/* Does the work. False if memory ran out or the survey put it off. Its memory is then given back:
 * after job_undo, the caller may try again or refuse the group. */
bool job_try(Worker *worker, const Job *job);
/* Removes whatever a failed try has staged. */
void job_undo(Worker *worker, const Job *job);
/* Reports that there is not enough memory for the group. */
void job_refuse(Worker *worker, const Job *job);
/* Once the transaction is over, brings the reports into line with it. */
void job_settle(Arena *arena, const Job *job);
/* Writes its converted states, unless the code could not be written or nothing is to be. */
void job_save_states(Arena *arena, const Job *job);

#endif
