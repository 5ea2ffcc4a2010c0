/* Undoes changes that were begun and not finished. */
#ifndef WRITE_RECOVER_H
#define WRITE_RECOVER_H

#include "workspace/disk/scope.h"

/* Puts back the files of the ring that a journal is part of, and removes the ring. If it cannot,
 * it adds an error to `problems` and leaves the ring for another run. */
bool recover_journal(Arena *arena, const Scope *scope, Str path, Diagnostics *problems);

/* The same for all that a search found, with the files that no journal speaks of. */
void recover_leftovers(Arena *arena, const Scope *scope, StrVector paths, Diagnostics *problems);

#endif
