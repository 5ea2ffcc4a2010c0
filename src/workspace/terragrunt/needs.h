/* The folders that a terragrunt block needs in its group: its source, and those of the variable
 * files that it names. */
#ifndef WORKSPACE_TERRAGRUNT_NEEDS_H
#define WORKSPACE_TERRAGRUNT_NEEDS_H

#include "syntax/parse/parse.h"
#include "workspace/terragrunt/paths.h"

/* The body of a variable file's terragrunt block, with its calls parsed; NULL if it has none. */
const Node *terragrunt_block_in(Memory memory, Str bytes);

typedef VECTOR(const Node *) PathValues;

/* The strings and templates of a block that may name a folder. */
PathValues path_values_of(Arena *arena, const Node *body);
/* Whether each folder that includes the block gets a path of its own from the value, as from
 * source = "../modules//${path_relative_to_include()}". */
bool differs_by_includer(const Node *value);
/* The absolute path of the folder that a value names, or an empty one. */
Str folder_named_by(const PathContext *context, const Node *value);

#endif
