/* Paths as the file system resolves them. */
#ifndef OS_PATH_H
#define OS_PATH_H

#include "base/path.h"

/* Empty, with errno set, if there is no such file. */
Str path_real(Arena *arena, Str path);

#endif
