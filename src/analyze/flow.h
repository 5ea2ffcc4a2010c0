/* The graph of values: what each attribute reads, and what it is given to. */
#ifndef ANALYZE_FLOW_H
#define ANALYZE_FLOW_H

#include "analyze/project.h"

/* Makes a symbol for each value, resolves references and calls, and fills `project->ordered`. */
void build_flow(Project *project);
/* The schema of the argument or nested block that an item sets, or NULL. */
const Schema *item_schema(const Node *item);
/* The schema of one block, given that of its argument; NULL if it does not hold objects. */
const Schema *block_schema(const Schema *field);

#endif
