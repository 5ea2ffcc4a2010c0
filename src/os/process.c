/* What the system says about, and does for, the running program. */
#include "os/process.h"

#include "base/hash.h"

#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#ifdef HAVE_MALLOPT
#include <malloc.h>
#endif
#ifdef HAVE_SCHED_GETAFFINITY
#include <sched.h>
#endif

#if defined(HAVE_MALLOPT) && defined(HAVE_MADVISE) && defined(M_ARENA_MAX)

enum {
    HEAP_SLACK = 4 * 1024 * 1024,
    HUGE_PAGE_BYTES = 2 * 1024 * 1024,
    HUGE_HEAP_BYTES = 64 * 1024 * 1024,
    USUAL_MOST_MAPPINGS = 65536 /* glibc's default */
};

/* The kernel clears one huge page much faster than it hands out 512 small ones. So the heap is
 * grown once, marked, and freed for malloc to use. It takes no memory until it is written to. */
static void start_heap_on_huge_pages(void) {
    mallopt(M_TRIM_THRESHOLD, HUGE_HEAP_BYTES + 2 * HEAP_SLACK);
    mallopt(M_MMAP_MAX, 0); /* or so large a block would lie outside the heap */
    char *heap = malloc(HUGE_HEAP_BYTES);
    mallopt(M_MMAP_MAX, USUAL_MOST_MAPPINGS);
    if (heap) {
        size_t before_first_page = HUGE_PAGE_BYTES - (uintptr_t)heap % HUGE_PAGE_BYTES;
        madvise(heap + before_first_page, HUGE_HEAP_BYTES - before_first_page, MADV_HUGEPAGE);
    }
    free(heap);
}

static void tune_allocator(void) {
    /* Threads take memory in large chunks, and so seldom wait for each other at one heap. Each
     * further one would reserve 64 MiB, which counts against ulimit -v. */
    mallopt(M_ARENA_MAX, 1);
    /* What one group frees the next one needs, so it is not handed back to the kernel. */
    mallopt(M_TOP_PAD, HEAP_SLACK);
    if (address_space_limit() == SIZE_MAX) {
        start_heap_on_huge_pages();
    }
}

#else

static void tune_allocator(void) {
}

#endif

void process_prepare(void) {
    tune_allocator();
    /* A write past ulimit -f is then an error like a full disk. */
    signal(SIGXFSZ, SIG_IGN);
}

size_t processor_count(void) {
#ifdef HAVE_SCHED_GETAFFINITY
    /* A container or taskset may allow fewer processors than the machine has. */
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return (size_t)CPU_COUNT(&allowed);
    }
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    if (online < 1) {
        return 1;
    }
    return (size_t)online;
}

uint64_t process_unique_number(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    uint64_t parts[] = {(uint64_t)now.tv_sec, (uint64_t)now.tv_nsec, (uint64_t)getpid()};
    return str_hash((Str){(const char *)parts, sizeof parts});
}

bool stream_is_terminal(FILE *stream) {
    return isatty(fileno(stream));
}

bool stream_is_regular_file(FILE *stream) {
    struct stat status;
    return fstat(fileno(stream), &status) == 0 && S_ISREG(status.st_mode);
}

size_t address_space_limit(void) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_AS, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) {
        return SIZE_MAX;
    }
    return (size_t)limit.rlim_cur;
}
