/* Prints a module's files, and verifies what was printed. */
#ifndef DRIVER_RENDER_H
#define DRIVER_RENDER_H

#include "base/buffer.h"
#include "workspace/project.h"

/* Sets each unit's `output`. A text that is not HCL2, or that lost a comment, is an error.
 * `room` is for printing in, and may serve one module after another. */
void render_module(Module *module, Buffer *room);
bool unit_is_printed(const Unit *unit);

#endif
