/* The ways to print a report. */
#ifndef REPORT_FORMATS_H
#define REPORT_FORMATS_H

#include "report/pen.h"
#include "report/report.h"
#include "report/tally.h"

/* For people: the messages, and the closing summary. */
Color text_color_of(Level level);
void text_print_messages(FILE *stream, bool color, const Report *report);
void text_print_errors(FILE *stream, bool color, const Report *report);
void text_print_summary(FILE *stream, bool color, const Report *report);
/* The files that change, one a line. */
void text_print_files(FILE *stream, const Report *report);

/* The description of a pull request. */
void markdown_print_report(FILE *stream, const Report *report);

/* For programs. docs/bulk.md describes them. */
void json_print_report(FILE *stream, const Report *report);
void github_print_report(FILE *stream, const Report *report);
void sarif_print_report(FILE *stream, const Report *report);

/* The message, its remedy and its commands, a line each. */
Str message_in_full(Arena *arena, const Diagnostic *message);
/* "main.tf:12", or just the path. */
Str message_place(Arena *arena, const Diagnostic *message);
/* Gathers the messages that differ only in their places. */
Tallied *tally_message(Arena *arena, Tally *tally, const Diagnostic *message);
/* The messages that are shown, the gravest first, and then, if nothing was written, one for each
 * file that is still to change. */
Messages report_findings(Arena *arena, const Report *report);

#endif
