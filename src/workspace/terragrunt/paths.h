/* The texts and paths that Terragrunt's strings and calls spell, as far as they can be known. */
#ifndef WORKSPACE_TERRAGRUNT_PATHS_H
#define WORKSPACE_TERRAGRUNT_PATHS_H

#include "base/map.h"
#include "base/vector.h"
#include "syntax/tree/node.h"

/* What a configuration's helpers answer from. An included one speaks of the folder that includes
 * it, so the two folders differ there. */
typedef struct PathContext {
    Arena *arena;
    Str run_folder;   /* where Terragrunt runs */
    Str own_folder;   /* where the configuration is */
    const Map *files; /* has the real paths of the files that a search can find; may be NULL */
} PathContext;

/* The known pieces of a string, template or call, with folders relative to the run's. Between each
 * two lies what only Terragrunt can know: "env/${get_env("E", "")}.tfvars" gives "env/" and
 * ".tfvars". There is always a piece, though it may be empty. */
StrVector known_pieces(const PathContext *context, const Node *node);
/* Gives the text, if all of it is known. */
bool known_text(const PathContext *context, const Node *node, Str *text);
/* The absolute path that a text, or an argument -var-file=PATH, leads to. Empty if unknown. */
Str known_path(const PathContext *context, const Node *node);

/* The real path of the nearest file of that name above the run's folder, or an empty one. */
Str find_above(const PathContext *context, Str name);
/* The path in an argument -var-file=PATH; any other text as it is. */
Str without_var_file_flag(Str argument);

#endif
