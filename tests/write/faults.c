/* Linked with the real program through --wrap, this makes tests/tfupgrade-with-faults. Its calls
 * that change the disk are counted, and the environment says what happens at one of them:
 *
 *   FAULT_AT=N       the Nth call, or with FAULT_CALL=rename the Nth of that name
 *   FAULT=kill       kill -9, after half of a write
 *   FAULT=interrupt  Ctrl-C
 *   FAULT=once       that call fails
 *   FAULT=always     that call and all later ones fail
 *   FAULT=shell      FAULT_COMMAND runs first
 *   FAULT=list       the name of every call goes to standard output
 */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool is_set_to(const char *variable, const char *value) {
    const char *actual = getenv(variable);
    return actual && strcmp(actual, value) == 0;
}

typedef enum Fate { GOES_ON, FAILS, IS_KILLED } Fate;

static Fate fate_of(const char *call) {
    static atomic_long calls;
    if (is_set_to("FAULT", "list")) {
        puts(call);
    }
    const char *at = getenv("FAULT_AT");
    if (!at || (getenv("FAULT_CALL") && !is_set_to("FAULT_CALL", call))) {
        return GOES_ON;
    }
    long past = ++calls - strtol(at, NULL, 10);
    if (past == 0 && is_set_to("FAULT", "interrupt")) {
        raise(SIGINT);
    }
    /* NOLINTNEXTLINE(cert-env33-c): the command is the test's own */
    if (past == 0 && is_set_to("FAULT", "shell") && system("eval \"$FAULT_COMMAND\"") != 0) {
        abort();
    }
    if (past == 0 && is_set_to("FAULT", "kill")) {
        return IS_KILLED;
    }
    bool fails = is_set_to("FAULT", "always") ? past >= 0 : past == 0 && is_set_to("FAULT", "once");
    return fails ? FAILS : GOES_ON;
}

static bool fails(Fate fate) {
    if (fate == IS_KILLED) {
        raise(SIGKILL);
    }
    if (fate == FAILS) {
        errno = ENOSPC;
    }
    return fate == FAILS;
}

/* NOLINTBEGIN(bugprone-reserved-identifier, bugprone-macro-parentheses): the linker's names */
#define DECLARE(type, name, parameters)                                                            \
    type __real_##name parameters;                                                                 \
    type __wrap_##name parameters

#define WRAP(name, parameters, arguments)                                                          \
    DECLARE(int, name, parameters);                                                                \
    int __wrap_##name parameters {                                                                 \
        return fails(fate_of(#name)) ? -1 : __real_##name arguments;                               \
    }

WRAP(fchmod, (int descriptor, mode_t mode), (descriptor, mode))
WRAP(fsync, (int descriptor), (descriptor))
#ifdef HAVE_SYNCFS
WRAP(syncfs, (int descriptor), (descriptor))
#endif
WRAP(rename, (const char *from, const char *to), (from, to))
WRAP(unlink, (const char *path), (path))

DECLARE(int, open, (const char *path, int flags, ...));
int __wrap_open(const char *path, int flags, ...) {
    if (!(flags & O_CREAT)) {
        return __real_open(path, flags);
    }
    va_list arguments;
    va_start(arguments, flags);
    mode_t mode = va_arg(arguments, mode_t);
    va_end(arguments);
    return fails(fate_of("create")) ? -1 : __real_open(path, flags, mode);
}

DECLARE(ssize_t, write, (int descriptor, const void *data, size_t size));
ssize_t __wrap_write(int descriptor, const void *data, size_t size) {
    Fate fate = fate_of("write");
    ssize_t written = __real_write(descriptor, data, fate == GOES_ON ? size : size / 2);
    return fails(fate) ? -1 : written;
}
/* NOLINTEND(bugprone-reserved-identifier, bugprone-macro-parentheses) */
