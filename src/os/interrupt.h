/* Puts off Ctrl-C and its kin while files are being written, so that the run can tidy up.
 * A second one ends the program at once, and leaves the rest to the journals. */
#ifndef OS_INTERRUPT_H
#define OS_INTERRUPT_H

#include <stdbool.h>

void interrupt_defer(void);
bool interrupt_is_pending(void);
/* Ends the program by the signal that came meanwhile, if one did. */
void interrupt_allow(void);

#endif
