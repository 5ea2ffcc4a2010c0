#include "os/workers.h"

#include <pthread.h>
#include <stdatomic.h>

enum { STACK_BYTES = 8 * 1024 * 1024 };

typedef struct Job {
    atomic_size_t next;
    size_t count;
    Task *task;
    void *context;
} Job;

typedef struct Shift {
    Job *job;
    Worker *worker;
    pthread_t thread;
} Shift;

static void *work(void *argument) {
    const Shift *shift = argument;
    Job *job = shift->job;
    for (size_t index; (index = atomic_fetch_add(&job->next, 1)) < job->count;) {
        job->task(shift->worker, index, job->context);
        arena_reset(&shift->worker->scratch);
    }
    return NULL;
}

void workers_run(Workers *workers, size_t helpers, size_t count, Task *task, void *context) {
    Job job = {.count = count, .task = task, .context = context};
    Shift shifts[MOST_WORKERS] = {{.job = &job, .worker = workers->items}};
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    size_t started = 1;
    for (; started <= helpers && started < workers->count && started < count; started++) {
        Shift *shift = &shifts[started];
        *shift = (Shift){.job = &job, .worker = &workers->items[started]};
        if (pthread_create(&shift->thread, &attributes, work, shift) != 0) {
            break; /* the threads that did start take all the tasks */
        }
    }
    pthread_attr_destroy(&attributes);
    work(shifts);
    while (--started) {
        pthread_join(shifts[started].thread, NULL);
    }
}

void workers_free(Workers *workers) {
    for (size_t i = 0; i < workers->count; i++) {
        arena_free(&workers->items[i].scratch);
        arena_free(&workers->items[i].kept);
    }
}
