/* What the system says about, and does for, the running program. */
#include "os/process.h"

#include "base/hash.h"

#include <signal.h>
#include <stdint.h>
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

enum { MOST_MALLOC_ARENAS = 4, HEAP_SLACK = 4 * 1024 * 1024 };

void process_prepare(void) {
#if defined(HAVE_MALLOPT) && defined(M_ARENA_MAX)
    /* Each of glibc's arenas reserves 64 MiB, which counts against ulimit -v. */
    mallopt(M_ARENA_MAX, MOST_MALLOC_ARENAS);
    /* What one group frees the next one needs, so it is not handed back to the kernel. */
    mallopt(M_TOP_PAD, HEAP_SLACK);
#endif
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
