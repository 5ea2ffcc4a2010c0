/* A line on the terminal, once a run has lasted a second. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <stddef.h>

/* Until this is called, the others show nothing. */
void progress_start(void);
/* `total` counts modules, or is 0 where nothing is counted. */
void progress_phase(const char *activity, size_t total);
void progress_advance(size_t count);
/* Erases the line. */
void progress_stop(void);

#endif
