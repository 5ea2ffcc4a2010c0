/* A pool of threads, each of which takes the next task until none is left. */
#include "os/workers.h"

#include <pthread.h>
#include <stdatomic.h>

/* Walks of the tree recurse, and the default stack of a thread is as small as 512 KiB on macOS. */
enum { STACK_BYTES = 8 * 1024 * 1024 };

typedef struct Job {
    atomic_size_t next;
    size_t count;
    Task *task;
    void *context;
} Job;

/* One thread's part in a job. */
typedef struct Shift {
    Job *job;
    Worker *worker;
    pthread_t thread;
} Shift;

static void *work(void *argument) {
    const Shift *shift = argument;
    Job *job = shift->job;
    for (;;) {
        size_t index = atomic_fetch_add(&job->next, 1);
        if (index >= job->count) {
            return NULL;
        }
        job->task(shift->worker, index, job->context);
        arena_reset(&shift->worker->scratch);
    }
}

void workers_run(Workers *workers, size_t helpers, size_t count, Task *task, void *context) {
    Job job = {.count = count, .task = task, .context = context};
    Shift shifts[MOST_WORKERS] = {{.job = &job, .worker = workers->items}};
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    size_t started = 1; /* the first shift is the caller's */
    for (; started <= helpers && started < workers->count && started < count; started++) {
        Shift *shift = &shifts[started];
        *shift = (Shift){.job = &job, .worker = &workers->items[started]};
        if (pthread_create(&shift->thread, &attributes, work, shift) != 0) {
            break; /* the threads that did start take all the tasks */
        }
    }
    pthread_attr_destroy(&attributes);
    work(shifts);
    for (size_t i = 1; i < started; i++) {
        pthread_join(shifts[i].thread, NULL);
    }
}

void workers_free(Workers *workers) {
    for (size_t i = 0; i < workers->count; i++) {
        arena_free(&workers->items[i].scratch);
        arena_free(&workers->items[i].kept);
    }
}
