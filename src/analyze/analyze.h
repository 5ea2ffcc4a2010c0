/* The way into analysis. A stage takes three steps, and its rules may run between them:
 *
 *   1. bind_schema() on each block, outer ones first
 *   2. declare_symbols()
 *   3. analyze_project()
 *
 * Before another stage takes the same trees, forget_analysis() undoes all three. */
#ifndef ANALYZE_ANALYZE_H
#define ANALYZE_ANALYZE_H

#include "workspace/project.h"

typedef enum Findings {
    FIND_TYPES,         /* every `use` stays NULL, and every `want` WANT_ANY */
    FIND_TYPES_AND_USES /* which also choose the constraints of 0.11's variables */
} Findings;

/* Resolves references and calls, fills `project->ordered`, and types every expression. */
void analyze_project(Project *project, Findings findings);
/* Drops every symbol, type, use, want and schema, and what rules have worked out from them. */
void forget_analysis(Project *project);

#endif
