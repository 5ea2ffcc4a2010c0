/* Gives a module its parsed files, once its release is known. */
#ifndef WORKSPACE_LOAD_H
#define WORKSPACE_LOAD_H

#include "workspace/reading.h"

/* Reports each file that does not parse, and then clears the module's `parsed`. */
void load_module(Module *module, const Readings *readings);

#endif
