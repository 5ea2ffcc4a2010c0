/* What the PATHs and --exclude ask for. It answers questions about real paths, from any thread. */
#ifndef WORKSPACE_DISK_SCOPE_H
#define WORKSPACE_DISK_SCOPE_H

#include "base/map.h"
#include "workspace/disk/file_problem.h"
#include "workspace/remote/remotes.h"

typedef struct Root {
    Str real;
    Str shown;
    bool is_file;
} Root;

typedef struct Scope {
    Str current_folder;
    VECTOR(Root *) roots;
    Map roots_by_path;
    Map folders_of_files; /* of the roots that are files */
    Map submodules;       /* by real path; the search adds each one that it meets */
    StrVector excludes;
    RemoteOptions remote; /* set by the caller */
    bool has_states;      /* likewise: --state is given */
    Diagnostics problems; /* PATHs that cannot be used */
} Scope;

Scope scope_resolve(Arena *arena, StrVector paths, StrVector excludes);

/* A dot folder, or node_modules: tools fill these with other people's code. */
bool is_skipped_folder(Str name);

/* Whether a file or folder is in the PATHs and not excluded. Nothing else is ever changed. */
bool scope_holds(const Scope *scope, Str real);
/* The same, leaving out what is in a skipped folder: whether a search of the PATHs comes upon it.
 */
bool scope_finds(const Scope *scope, Str real, bool is_folder);
/* Whether new files may be made in a folder: also beside a file that is a PATH. */
bool scope_allows_new_files(const Scope *scope, Str folder);

/* The path for messages and diffs: from the current folder if it is below it, else as the PATH
 * was spelled. */
Str scope_show(Arena *arena, const Scope *scope, Str real);

#endif
