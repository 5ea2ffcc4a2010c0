/* The globs of --exclude. */
#ifndef WORKSPACE_DISK_EXCLUDE_H
#define WORKSPACE_DISK_EXCLUDE_H

#include "base/vector.h"

/* Adds a glob as the user wrote it. */
void excludes_add(Arena *arena, StrVector *excludes, Str glob);

/* Whether a glob matches a path or one of the folders in it. One with a slash may match from the
 * start of `whole`; one that does not start with "./" or "/" may start at any name in `tail`. */
bool excludes_match(StrVector excludes, Str whole, Str tail);

#endif
