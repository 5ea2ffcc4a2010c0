/* Runs the rules. */
#ifndef REWRITE_ENGINE_H
#define REWRITE_ENGINE_H

#include "rewrite/stage.h"

/* Analyses and rewrites every module that parsed. */
void apply_rules(Project *project, const Pass *pass);

#endif
