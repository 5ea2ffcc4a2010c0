/* The two ways to upgrade. Each prints its report. */
#ifndef CLI_RUN_H
#define CLI_RUN_H

#include "cli/options.h"

ExitStatus run_on_paths(Arena *arena, const Options *options);
ExitStatus run_on_stdin(Arena *arena, const Options *options);

#endif
