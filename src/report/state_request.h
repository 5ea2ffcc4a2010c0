/* The part of the summary that asks for the states which would settle something. */
#ifndef REPORT_STATE_REQUEST_H
#define REPORT_STATE_REQUEST_H

#include "report/pen.h"
#include "report/report.h"

/* The roots that the modules name, each once, in the order of their paths. */
StrVector roots_to_ask_for(Arena *arena, const Report *report);
/* Adds nothing if there is none. */
void add_state_request(Pen *pen, const Report *report);

#endif
