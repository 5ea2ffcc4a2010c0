/* Catches the signals that end a program, and raises them again later. */
#include "os/interrupt.h"

#include "base/str.h"

#include <signal.h>
#include <stdatomic.h>

static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};
static struct sigaction former[COUNT_OF(SIGNALS)];
static atomic_int pending;

static void remember(int number) {
    pending = number;
}

/* SA_RESETHAND makes the handler run once, so that a second signal ends the program. */
void interrupt_defer(void) {
    struct sigaction action = {.sa_handler = remember,
                               .sa_flags = (int)(SA_RESTART | SA_RESETHAND)};
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++) {
        sigaction(SIGNALS[i], NULL, &former[i]);
        if (former[i].sa_handler != SIG_IGN) { /* as under nohup */
            sigaction(SIGNALS[i], &action, NULL);
        }
    }
}

bool interrupt_is_pending(void) {
    return pending != 0;
}

void interrupt_allow(void) {
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++) {
        sigaction(SIGNALS[i], &former[i], NULL);
    }
    if (pending) {
        raise(pending);
    }
}
