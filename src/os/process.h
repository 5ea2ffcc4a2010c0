/* The running program: its limits, its processors and its standard streams. */
#ifndef OS_PROCESS_H
#define OS_PROCESS_H

#include "base/str.h"

#include <stdint.h>
#include <stdio.h>

/* Tunes the allocator and the signals. Call it before any thread starts. */
void process_prepare(void);
/* How many processors the program may use; at least 1. */
size_t processor_count(void);
/* Differs from one run to the next, and between runs at the same time. It is no secret. */
uint64_t process_unique_number(void);

bool stream_is_terminal(FILE *stream);
bool stream_is_regular_file(FILE *stream);

/* In bytes, as ulimit -v sets it. SIZE_MAX if there is none. */
size_t address_space_limit(void);

#endif
