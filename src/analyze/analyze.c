/* Runs the passes of analysis in order. */
#include "analyze/analyze.h"

#include "analyze/constraint.h"
#include "analyze/demand.h"
#include "analyze/flow.h"
#include "analyze/infer.h"
#include "analyze/zero.h"

void analyze_project(Project *project) {
    build_flow(project);
    read_constraints(project);
    infer_project(project);
    judge_counts(project);
    demand_project(project);
    choose_scalar_constraints(project);
}
