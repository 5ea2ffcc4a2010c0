/* The way into analysis. A stage takes three steps, and its rules may run between them:
 *
 *   1. bind_schema() on each block, outer ones first
 *   2. declare_symbols()
 *   3. analyze_project()
 */
#ifndef ANALYZE_ANALYZE_H
#define ANALYZE_ANALYZE_H

#include "workspace/project.h"

/* Resolves references and calls, fills `project->ordered`, gives every expression its type and its
 * use, and chooses the constraints of 0.11's variables. */
void analyze_project(Project *project);

#endif
