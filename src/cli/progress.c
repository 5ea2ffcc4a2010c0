/* A thread of its own redraws the line, so that the workers only count. */
#include "cli/progress.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <time.h>

#define ERASE_LINE "\r\033[K"
enum { SECOND = 1000000000, INTERVAL = SECOND / 10 };

static struct {
    pthread_mutex_t mutex;
    pthread_cond_t stopped;
    pthread_t thread;
    bool running;
    const char *activity;
    size_t total;
    atomic_size_t done;
} progress = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, .activity = ""};

/* False if the run ended meanwhile. */
static bool wait_for(long nanoseconds) {
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_sec += (until.tv_nsec + nanoseconds) / SECOND;
    until.tv_nsec = (until.tv_nsec + nanoseconds) % SECOND;
    bool timed_out = false;
    while (progress.running && !timed_out) {
        timed_out = pthread_cond_timedwait(&progress.stopped, &progress.mutex, &until) != 0;
    }
    return progress.running;
}

static void *draw(void *unused) {
    pthread_mutex_lock(&progress.mutex);
    bool drawn = false;
    long pause = SECOND;
    while (wait_for(pause)) {
        drawn = true;
        pause = INTERVAL;
        if (progress.total) {
            fprintf(stderr, ERASE_LINE "%s: %zu of %zu modules", progress.activity,
                    atomic_load(&progress.done), progress.total);
        } else {
            fprintf(stderr, ERASE_LINE "%s...", progress.activity);
        }
    }
    if (drawn) {
        fputs(ERASE_LINE, stderr);
    }
    pthread_mutex_unlock(&progress.mutex);
    return unused;
}

void progress_start(void) {
    pthread_mutex_lock(&progress.mutex);
    progress.running = pthread_create(&progress.thread, NULL, draw, NULL) == 0;
    pthread_mutex_unlock(&progress.mutex);
}

void progress_phase(const char *activity, size_t total) {
    pthread_mutex_lock(&progress.mutex);
    progress.activity = activity;
    progress.total = total;
    atomic_store(&progress.done, 0);
    pthread_mutex_unlock(&progress.mutex);
}

void progress_advance(size_t count) {
    atomic_fetch_add(&progress.done, count);
}

void progress_stop(void) {
    pthread_mutex_lock(&progress.mutex);
    bool was_running = progress.running;
    progress.running = false;
    pthread_cond_signal(&progress.stopped);
    pthread_mutex_unlock(&progress.mutex);
    if (was_running) {
        pthread_join(progress.thread, NULL);
    }
}
