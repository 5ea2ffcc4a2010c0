/* Messages about a module as a whole, which no one rule could give. */
#ifndef DRIVER_NOTES_H
#define DRIVER_NOTES_H

#include "workspace/project.h"

/* Half-upgraded code gets none of the rules that keep 0.11's values, which its owner should know.
 */
void explain_half_upgrade(Module *module);
/* Replaces all that the rules said of a module outside the paths, which is only read. */
void warn_of_outside_module(Module *module);

#endif
