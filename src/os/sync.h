/* Makes what was written survive a loss of power. */
#ifndef OS_SYNC_H
#define OS_SYNC_H

#include "base/vector.h"

/* The contents of `files`, and the names in `folders`, which hold them. 0 or an errno value. */
int sync_to_disk(Arena *arena, StrVector files, StrVector folders);

#endif
