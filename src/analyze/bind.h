/* Which schema describes each block and argument. */
#ifndef ANALYZE_BIND_H
#define ANALYZE_BIND_H

#include "workspace/project.h"

/* Sets a block's `schema`, or leaves it NULL if none is known. The blocks around it come first. */
void bind_schema(const Project *project, Node *block);
/* The schema of the argument or nested block that an item sets, or NULL. */
const Schema *item_schema(const Node *item);

#endif
