/* Chooses what to print, and where. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "base/buffer.h"
#include "cli/options.h"

/* Whether diffs go to standard output, rather than into the report or nowhere. */
bool output_has_patch(const Options *options);
/* Adds a changed file to its module's report and, as the options ask, its diff to `patch`. */
void output_add_file(const Options *options, Arena *kept, ModuleReport *module, FileReport file,
                     Str before, Str after, Buffer *patch);
/* The patch as it goes to standard output. */
Str output_dress_patch(const Options *options, Buffer *patch);
/* First takes out of the report what --ignore mutes. */
void output_report(const Options *options, Report *report);
/* Prints "tfupgrade: error: ...". */
ExitStatus output_error(Str message);

#endif
