/* Analyses a module that is given as text, with no rule. */
#ifndef TESTS_ANALYZE_SUPPORT_H
#define TESTS_ANALYZE_SUPPORT_H

#include "analyze/analyze.h"
#include "analyze/symbol.h"
#include "tests/syntax/support.h"

typedef struct Analysed {
    Project *project;
    Node *marked; /* the reference or step that followed an @ in the text, or NULL */
} Analysed;

/* HCL2. What follows a line "# child" is the module at "./child". */
Analysed analyse(const char *text);

#endif
