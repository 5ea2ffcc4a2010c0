/* The errors of the calls in src/os. An int result there is 0, an errno value or NOT_A_FILE. */
#ifndef OS_ERROR_H
#define OS_ERROR_H

#include "base/str.h"

/* A FIFO, device or socket is where a file should be. */
enum { NOT_A_FILE = -1 };

/* For example "Permission denied". Any thread may ask. */
Str error_text(Arena *arena, int error);

#endif
