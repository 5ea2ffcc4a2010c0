/* The parts that the closing summary and a pull request's description share. Each adds nothing if
 * it has nothing to say. */
#ifndef REPORT_SECTIONS_H
#define REPORT_SECTIONS_H

#include "report/page.h"
#include "report/tally.h"

/* "3 modules upgraded (7 files), 1 already done, 0 refused." */
void add_counts(Page *page);
void add_refused_modules(Page *page);
/* All that a person should know of files, versions and states, and then the steps. */
void add_lists_and_steps(Page *page);

/* The parts of that. */
void add_provider_goals(Page *page);
void add_state_request(Page *page);
void add_takeover_order(Page *page);
void add_next_steps(Page *page);
void add_root_steps(Page *page);

/* The commands that download the remote modules which the run had use for. */
Tally wanted_downloads(Arena *arena, const Report *report);

#endif
