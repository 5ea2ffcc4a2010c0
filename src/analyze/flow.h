/* The graph of values: what each attribute reads, and what it is given to. */
#ifndef ANALYZE_FLOW_H
#define ANALYZE_FLOW_H

#include "analyze/symbol.h"

/* Makes a symbol for each value, resolves references and calls, and fills `project->ordered`. */
void build_flow(Project *project);

#endif
