/* What 0.12 knows while it validates, which it does before every plan. It knows literals, paths and
 * the workspace, and the locals and outputs made of those. It does not know variables, resources
 * or count.index. */
#ifndef ANALYZE_CONSTANT_H
#define ANALYZE_CONSTANT_H

#include "analyze/symbol.h"

typedef enum Constancy {
    CONSTANT = 1,
    CONSTANT_IN_WORKSPACE, /* it reads terraform.workspace */
    NOT_CONSTANT
} Constancy;

Constancy constancy_of(const Node *expression);
/* The expression that a local or an output merely stands for, through any number of them. */
const Node *expression_behind(const Node *node);
/* Reads the file that a path names, if it is in the tree. A variable in the path stands for the
 * last value that the tree shows for it. */
bool read_named_file(const Module *module, const Node *path, Str *bytes);

#endif
