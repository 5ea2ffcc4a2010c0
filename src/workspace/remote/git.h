/* What a checkout's .git says of where it came from, and of what is checked out. */
#ifndef WORKSPACE_REMOTE_GIT_H
#define WORKSPACE_REMOTE_GIT_H

#include "base/vector.h"

typedef struct GitCheckout {
    Str folder;      /* that holds the refs and the settings; empty if it is no checkout */
    Str commit;      /* that is checked out; empty if there is none yet */
    Str log;         /* of what has been checked out */
    Str packed_refs; /* the file's text */
    Str index_path;
    bool is_on_trunk;   /* HEAD is main or master, and the other does not exist */
    StrVector packages; /* its remotes, as in RemoteAddress */
} GitCheckout;

typedef enum Revision { REVISION_UNKNOWN, REVISION_SAME, REVISION_OTHER } Revision;

/* In full, or as short as git prints it. */
bool is_commit_id(Str ref);
GitCheckout git_checkout_at(Arena *arena, Str real);
/* The part of that which reads the text of .git/config. */
void git_add_remotes(Arena *arena, GitCheckout *git, Str config);
bool git_has_remote(const GitCheckout *git, Str package);
/* Whether a tag, a branch or a commit is what is checked out. An empty `ref` is the remote's
 * default branch. */
Revision git_compare(Arena *arena, const GitCheckout *git, Str ref);
/* The tags of the commit that is checked out, of those that a clone brought. */
StrVector git_cloned_tags(Arena *arena, const GitCheckout *git);

#endif
