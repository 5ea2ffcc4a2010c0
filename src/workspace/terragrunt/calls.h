/* The calls that Terragrunt 0.18 replaced in its file's text, such as "${get_tfvars_dir()}". */
#ifndef WORKSPACE_TERRAGRUNT_CALLS_H
#define WORKSPACE_TERRAGRUNT_CALLS_H

#include "syntax/parse/parse.h"

/* Turns the strings that hold calls into templates. Any other ${...} stays text. */
void parse_calls(Memory memory, Node *body);
/* Whether it is a call of a helper that gives a list of commands. */
bool gives_list(const Node *node);

#endif
