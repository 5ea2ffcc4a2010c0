/* Tells whether a checkout's files are those of its commit, by git's index. */
#ifndef WORKSPACE_REMOTE_GIT_INDEX_H
#define WORKSPACE_REMOTE_GIT_INDEX_H

#include "workspace/remote/package.h"

typedef struct TrackedFile {
    Str name;
    Str id; /* the bytes of its hash */
} TrackedFile;

typedef struct GitIndex {
    bool is_sound;
    bool has_staged_changes;
    VECTOR(TrackedFile) files; /* the regular ones */
} GitIndex;

/* Versions 2 and 3 of the format, which are those that git writes by default. */
GitIndex git_index_parse(Arena *arena, Str bytes);
/* Also true if that cannot be told. Without `in_any_file`, only configuration files count. The
 * answer is remembered. */
bool has_uncommitted_changes(Arena *arena, Package *package, bool in_any_file);

#endif
