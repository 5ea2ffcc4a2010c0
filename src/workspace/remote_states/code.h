/* A first look at modules' code, before their groups exist. Nothing that it gives may be changed.
 */
#ifndef WORKSPACE_REMOTE_STATES_CODE_H
#define WORKSPACE_REMOTE_STATES_CODE_H

#include "workspace/disk/tree.h"

/* One thread's look. It parses a file at most once, and only if it needs to. */
typedef struct Look {
    const Tree *tree;
    Memory memory;
    Map files;             /* by real path */
    Map indexes;           /* of declarations, by folder and kind */
    Map terragrunt_blocks; /* by folder */
} Look;

typedef VECTOR(const Node *) Blocks;

/* The module's top-level blocks of a type, with their interpolations parsed. Unless `mentioned` is
 * empty, it must be their first label or the name of an item. */
Blocks look_for_blocks(Look *look, const TreeModule *module, const char *type,
                       const char *mentioned);
/* The block of a variable, or NULL. */
const Node *look_for_variable(Look *look, const TreeModule *module, Str name);
/* The expression of a local, or NULL. */
const Node *look_for_local(Look *look, const TreeModule *module, Str name);

/* The items of a file that holds only values. NULL if it cannot be read or parsed. */
const Node *look_at_entry(Look *look, const Entry *entry);
const Node *look_at_path(Look *look, Str path);

/* The item of that name among a backend's settings, or NULL. */
const Node *find_setting(const Node *settings, Str name);

#endif
