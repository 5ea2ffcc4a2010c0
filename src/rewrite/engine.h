/* Runs the rules. */
#ifndef RULES_ENGINE_H
#define RULES_ENGINE_H

#include "workspace/project.h"

/* Analyses and rewrites every module that parsed. */
void apply_rules(Project *project);

#endif
