/* Runs the passes of analysis in order, and forgets their results. */
#include "analyze/analyze.h"

#include "analyze/constraint.h"
#include "analyze/demand.h"
#include "analyze/flow.h"
#include "analyze/infer.h"
#include "analyze/zero.h"
#include "syntax/tree/walk.h"

void analyze_project(Project *project, Findings findings) {
    build_flow(project);
    read_constraints(project);
    infer_project(project);
    judge_counts(project);
    if (findings == FIND_TYPES_AND_USES) {
        demand_project(project);
        choose_constraints(project);
    }
}

static void forget_tree(Node *root) {
    FOR_TREE (node, root) {
        node->type = NULL;
        node->use = NULL;
        node->want = WANT_ANY;
        node->symbol = NULL; /* and so `function` and `schema`, which share its place */
    }
}

static void forget_module(Module *module) {
    FOR_VECTOR (unit, module->units) {
        forget_tree((*unit)->root);
    }
    module->names = NULL;
    module->symbols = (Symbols){0};
    module->callers = (Symbols){0};
    module->is_root = false;
    module->needs_arguments = false;
}

void forget_analysis(Project *project) {
    FOR_VECTOR (module, project->modules) {
        forget_module(*module);
    }
    project->shared = (Map){0};
    project->ordered = (Symbols){0};
    project->has_cycle = false;
    project->rule_states = (Map){0};
}
