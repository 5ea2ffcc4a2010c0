/* The folders of vendored modules, which are the only ones that a run makes or removes. */
#ifndef WRITE_FOLDERS_H
#define WRITE_FOLDERS_H

#include "base/str.h"

/* Makes a folder among the copies, and those above it. Returns 0 or an errno value. */
int make_copy_folders(Arena *arena, Str folder);
/* Takes that back, as far as they are empty. */
void remove_empty_copy_folders(Arena *arena, Str folder);

#endif
