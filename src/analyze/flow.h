/* The graph of values: what each attribute reads, and what it is given to. */
#ifndef ANALYZE_FLOW_H
#define ANALYZE_FLOW_H

#include "analyze/symbol.h"

/* Makes a symbol for each value, resolves references and calls, and fills `project->ordered`. */
void build_flow(Project *project);

/* How often a pass goes over `project->ordered`. Each round carries what is known once more round
 * a cycle. */
static inline int rounds_needed(const Project *project) {
    enum { ROUNDS_FOR_CYCLES = 3 };
    return project->has_cycle ? ROUNDS_FOR_CYCLES : 1;
}

#endif
