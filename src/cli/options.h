/* The command line. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "driver/upgrade.h"
#include "report/report.h"
#include "workspace/remote/remotes.h"

typedef enum Action { ACTION_UPGRADE, ACTION_EXPLAIN, ACTION_HELP, ACTION_VERSION } Action;
typedef enum Format {
    FORMAT_TEXT,
    FORMAT_JSON,
    FORMAT_GITHUB,
    FORMAT_SARIF,
    FORMAT_MARKDOWN
} Format;

typedef struct Options {
    Action action;
    Mode mode;
    Format format;
    StrVector paths; /* for --explain, the rules */
    StrVector excludes;
    VECTOR(const char *) ignored_rules;
    StrVector schema_files;
    StrVector states; /* each is [ROOT=]FILE */
    Str stdin_name;
    bool reads_stdin;
    bool prints_diff; /* also with --check, which then decides only the exit status */
    Verbosity verbosity;
    bool colors_stdout;
    bool colors_stderr;
    bool stdout_is_terminal;
    bool shows_progress;
    size_t jobs;
    RemoteOptions remote;
    UpgradeOptions upgrade;
} Options;

/* Returns an empty text, or what is wrong. */
Str options_parse(Arena *arena, int argc, char **argv, Options *options);

extern const char HELP[];

#endif
