/* Numbered tasks, shared out among threads. */
#ifndef OS_WORKERS_H
#define OS_WORKERS_H

#include "base/arena.h"

enum { MOST_WORKERS = 64 };

/* Aligned so that two threads never write to one cache line. */
typedef struct Worker {
    _Alignas(64) Arena scratch; /* reset after each task */
    Arena kept;                 /* lasts until workers_free */
} Worker;

/* Ready for use once `count` is set, from 1 to MOST_WORKERS. */
typedef struct Workers {
    Worker items[MOST_WORKERS];
    size_t count;
} Workers;

typedef void Task(Worker *worker, size_t index, void *context);

/* Starts the tasks in the order of their indexes, and returns when all are done. The caller's
 * thread takes part, with at most `helpers` others, since a thread costs more than a small job. */
void workers_run(Workers *workers, size_t helpers, size_t count, Task *task, void *context);
void workers_free(Workers *workers);

#endif
