/* Finds the groups, upgrades each on a worker, commits them all, and reports. */
#include "cli/job.h"
#include "cli/ordered.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/run.h"
#include "os/interrupt.h"
#include "workspace/disk/given_states.h"
#include "workspace/disk/survey.h"
#include "write/lock.h"
#include "write/recover.h"

#include <stdlib.h>

enum {
    BYTES_PER_THREAD = 16 * 1024,
    /* Groups of this size take turns, so that more threads never need much more memory. */
    HUGE_GROUP_BYTES = 8 * 1024 * 1024,
    /* A group is started early if it is more than this part of one thread's work. */
    LARGE_GROUP_SHARE = 16
};

typedef struct Run {
    Workers workers;
    Arena *arena;
    const Options *options;
    Scope scope;
    Tree tree;
    Survey survey;
    Report report;
    VECTOR(Job) jobs; /* in the order in which they start */
    Transaction *transactions;
    OrderedOutput patch;
    pthread_mutex_t huge_group_turn;
    pthread_rwlock_t memory; /* shared by the jobs at work, or held by one that needs it all */
} Run;

static void announce_wait(void) {
    fputs("tfupgrade: waiting for another run on the same folders to end\n", stderr);
}

static Scope scope_of(Arena *arena, const Options *options) {
    Scope scope = scope_resolve(arena, options->paths, options->excludes);
    scope.has_states = options->states.count > 0;
    scope.remote = options->remote;
    return scope;
}

static void find_modules(Run *run) {
    const Options *options = run->options;
    progress_phase("Finding modules", 0);
    run->tree = tree_find(run->arena, &run->scope, &run->workers);
    /* Putting back the files of an interrupted run changes what there is to find. */
    if (options->mode == MODE_WRITE && run->tree.leftovers.count) {
        recover_leftovers(run->arena, &run->scope, run->tree.leftovers, &run->report.problems);
        run->scope = scope_of(run->arena, options);
        run->tree = tree_find(run->arena, &run->scope, &run->workers);
    }
    FOR_VECTOR (problem, run->scope.problems) {
        VECTOR_PUSH(run->arena, run->report.problems, *problem);
    }
    FOR_VECTOR (problem, run->tree.problems) {
        VECTOR_PUSH(run->arena, run->report.problems, *problem);
    }
}

/* A state that cannot be used stops the whole run, since an upgrade cannot be done over with it. */
static void find_modules_with_states(Run *run, GivenStates states) {
    Diagnostics *problems = &run->report.problems;
    if (problems->count) {
        return;
    }
    find_modules(run);
    size_t known_problems = problems->count;
    given_states_place(&run->tree, states, problems);
    if (problems->count > known_problems) {
        run->tree = (Tree){0};
    }
}

static void warn_of_streams(Run *run, GivenStates states) {
    FOR_VECTOR (given, states) {
        if (run->report.to_1 && given_state_is_stream(given)) {
            Diagnostic warning = {.level = LEVEL_WARNING,
                                  .rule = "state-conversion",
                                  .path = given->file,
                                  .message = STR("a state from a pipe is not converted"),
                                  .remedy =
                                      STR("Save the state to a file, and run tfupgrade again."),
                                  .is_step = true};
            VECTOR_PUSH(run->arena, run->report.problems, warning);
        }
    }
}

static int larger_first(const void *a, const void *b) {
    size_t a_bytes = ((const Job *)a)->group->bytes;
    size_t b_bytes = ((const Job *)b)->group->bytes;
    if (a_bytes == b_bytes) {
        return 0;
    }
    return a_bytes > b_bytes ? -1 : 1;
}

static void add_jobs(Run *run, size_t least_bytes, size_t too_many_bytes) {
    for (size_t i = 0; i < run->tree.groups.count; i++) {
        const TreeGroup *group = &run->tree.groups.items[i];
        if (group->bytes >= least_bytes && group->bytes < too_many_bytes) {
            Job job = {.options = run->options,
                       .scope = &run->scope,
                       .survey = &run->survey,
                       .group = group,
                       .number = i,
                       .patch = &run->patch,
                       .reports = run->report.modules.items,
                       .transaction = &run->transactions[i]};
            VECTOR_PUSH(run->arena, run->jobs, job);
        }
    }
}

/* Large groups go first, so that no thread is left with one at the end. The others go in the order
 * of the output, so that little of it has to wait. */
static void plan_jobs(Run *run) {
    size_t count = run->tree.groups.count;
    run->report.modules.count = run->tree.grouped_modules;
    run->report.modules.items = ARENA_ARRAY(run->arena, ModuleReport, run->tree.grouped_modules);
    run->transactions = ARENA_ARRAY(run->arena, Transaction, count);
    run->patch = ordered_new(run->arena, stdout, count);
    size_t large = run->tree.bytes / run->workers.count / LARGE_GROUP_SHARE;
    add_jobs(run, large, SIZE_MAX);
    if (run->jobs.count) {
        qsort(run->jobs.items, run->jobs.count, sizeof(Job), larger_first);
    }
    add_jobs(run, 0, large);
}

static bool try_beside_others(Run *run, Worker *worker, const Job *job) {
    pthread_rwlock_rdlock(&run->memory);
    bool is_done = job_try(worker, job);
    pthread_rwlock_unlock(&run->memory);
    return is_done;
}

/* Memory may have run out only because another group had it. So a group is refused only if it does
 * not fit while no other is at work. */
static void try_alone(Run *run, Worker *worker, const Job *job) {
    pthread_rwlock_wrlock(&run->memory);
    job_undo(worker, job);
    bool was_alone = run->workers.count == 1 || run->jobs.count == 1;
    if (was_alone || !job_try(worker, job)) {
        job_undo(worker, job);
        job_refuse(worker, job);
    }
    arena_free(&worker->scratch);
    pthread_rwlock_unlock(&run->memory);
}

static void try_job(Run *run, Worker *worker, Job *job) {
    if (!interrupt_is_pending() && !try_beside_others(run, worker, job)) {
        if (run->survey.puts_off) {
            job_undo(worker, job);
            return;
        }
        try_alone(run, worker, job);
    }
    job->is_done = true;
    progress_advance(job->group->modules.count);
}

static void do_job(Worker *worker, size_t index, void *context) {
    Run *run = context;
    Job *job = &run->jobs.items[index];
    if (job->is_done) {
        return;
    }
    bool is_huge = job->group->bytes >= HUGE_GROUP_BYTES;
    if (is_huge) {
        pthread_mutex_lock(&run->huge_group_turn);
    }
    try_job(run, worker, job);
    if (is_huge) {
        arena_reset(&worker->scratch);
        pthread_mutex_unlock(&run->huge_group_turn);
    }
}

static void do_round_of_jobs(Run *run, bool may_put_off) {
    run->survey.puts_off = may_put_off;
    workers_run(&run->workers, run->tree.bytes / BYTES_PER_THREAD, run->jobs.count, do_job, run);
}

/* On the way to 1.x, a survey may need every module of a repository. A group that asks for one
 * goes last, when the others have parsed those modules anyway. */
static void do_jobs(Run *run) {
    progress_phase("Upgrading", run->tree.grouped_modules);
    if (run->survey.to_1) {
        do_round_of_jobs(run, true);
    }
    do_round_of_jobs(run, false);
}

/* Nothing is written until every group is done, so an interrupt before that changes no file. */
static void do_jobs_and_write(Run *run) {
    interrupt_defer();
    do_jobs(run);
    if (interrupt_is_pending()) {
        FOR_VECTOR (job, run->jobs) {
            transaction_discard(run->arena, &run->scope, job->transaction);
        }
        progress_stop();
        fputs("tfupgrade: interrupted; nothing was upgraded\n", stderr);
        interrupt_allow();
    }
    progress_phase("Writing", 0);
    transactions_commit(&run->workers, &run->scope, run->transactions, run->jobs.count);
}

ExitStatus run_on_paths(Arena *arena, const Options *options) {
    Run run = {.arena = arena,
               .options = options,
               .scope = scope_of(arena, options),
               .workers.count = options->jobs,
               .report = {.mode = options->mode,
                          .to_1 = options->upgrade.to_1,
                          .to_latest = options->upgrade.to_latest,
                          .vendors = options->remote.vendors},
               .huge_group_turn = PTHREAD_MUTEX_INITIALIZER,
               .memory = PTHREAD_RWLOCK_INITIALIZER};
    bool writes = options->mode == MODE_WRITE;
    /* Before the lock is taken, since a pipe may be slow. */
    GivenStates states = given_states_read(arena, options->states, &run.report.problems);
    Lock lock = lock_take(arena, &run.scope, writes, announce_wait);
    if (options->shows_progress) {
        progress_start();
    }
    find_modules_with_states(&run, states);
    run.survey = survey_new(&run.tree, options->upgrade.to_1);
    plan_jobs(&run);
    if (writes) {
        do_jobs_and_write(&run);
    } else {
        do_jobs(&run);
    }
    lock_release(&lock);
    progress_stop();
    FOR_VECTOR (job, run.jobs) {
        job_settle(arena, job);
        job_save_states(arena, job);
    }
    warn_of_streams(&run, states);
    /* What was written is reported even if Ctrl-C came meanwhile. */
    output_report(options, &run.report);
    ExitStatus status = report_exit_status(&run.report);
    survey_free(&run.survey);
    workers_free(&run.workers);
    if (writes) {
        fflush(stdout);
        interrupt_allow();
    }
    return status;
}
