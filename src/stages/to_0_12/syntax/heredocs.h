/* Terragrunt's settings were HCL1 too, so its rules share this step. */
#ifndef STAGES_TO_0_12_SYNTAX_HEREDOCS_H
#define STAGES_TO_0_12_SYNTAX_HEREDOCS_H

#include "rewrite/rule.h"

/* Writes a heredoc that was read as HCL1 in a form that keeps its value. */
void fit_heredoc(Rewrite *rw, Node *heredoc);

#endif
