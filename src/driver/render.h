/* Prints a module's files, and verifies what was printed. */
#ifndef DRIVER_RENDER_H
#define DRIVER_RENDER_H

#include "workspace/project.h"

/* Sets each unit's `output`. A text that is not HCL2, or that lost a comment, is an error. */
void render_module(Module *module);

#endif
