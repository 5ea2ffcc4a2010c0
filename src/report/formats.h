/* The ways to print a report. */
#ifndef REPORT_FORMATS_H
#define REPORT_FORMATS_H

#include "report/pen.h"
#include "report/report.h"

/* For people: the messages (if `quiet`, only errors and TODOs), and the closing summary. */
void text_add_message(Pen *pen, const Diagnostic *message);
void text_print_messages(FILE *stream, bool color, const Report *report, bool quiet);
void text_print_summary(FILE *stream, bool color, const Report *report);
/* Parts of the summary. */
void text_add_heading(Pen *pen, const char *heading);
void text_add_provider_goals(Pen *pen, const Report *report);
void text_add_takeover_order(Pen *pen, const Report *report);
/* The files that change, one a line. */
void text_print_files(FILE *stream, const Report *report);

/* For programs. docs/bulk.md describes them. */
void json_print_report(FILE *stream, const Report *report);
void github_print_report(FILE *stream, const Report *report);
void sarif_print_report(FILE *stream, const Report *report);

/* The message, its remedy and its commands, a line each. */
Str message_in_full(Arena *arena, const Diagnostic *message);
/* The messages and, if nothing was written, one for each file that is still to change. */
Messages report_findings(Arena *arena, const Report *report);

#endif
