/* What a run did, kept after the files' texts and trees are gone. Every format is made from it. */
#ifndef REPORT_REPORT_H
#define REPORT_REPORT_H

#include "workspace/outcome.h"

typedef enum Mode { MODE_WRITE, MODE_DIFF, MODE_CHECK } Mode;

typedef enum Verbosity { VERBOSITY_NORMAL, VERBOSITY_QUIET, VERBOSITY_VERBOSE } Verbosity;

typedef enum ExitStatus {
    EXIT_DONE = 0,
    EXIT_WOULD_CHANGE = 1,
    EXIT_ERROR = 2,
    EXIT_TODO = 3
} ExitStatus;

typedef struct FileReport {
    ChangeKind kind;
    Str path;     /* afterwards, or that of a deleted file */
    Str old_path; /* of a renamed file */
    Str diff;     /* only where the format embeds it */
} FileReport;

/* A root's place among those that read each other's states. */
typedef struct Takeover {
    size_t turn;       /* from 1; 0 if the root has none */
    bool is_in_circle; /* it has none since it is, or is read by, one of roots that read each other
                        */
    StrVector reads;   /* the paths of the roots whose states it reads */
} Takeover;

typedef enum RemoteStatus {
    REMOTE_UNSEEN,
    REMOTE_CURRENT, /* the target can run it */
    REMOTE_OUTDATED,
    REMOTE_VENDORED
} RemoteStatus;

/* A call to a remote module. */
typedef struct RemoteReport {
    Str name;
    Str source; /* without its secrets */
    RemoteStatus status;
    Str copy; /* the source that it now has */
} RemoteReport;

typedef struct ModuleReport {
    Str path;
    Takeover takeover;
    ModuleOutcome outcome; /* without its changes */
    VECTOR(FileReport) files;
    StrVector converted_states; /* the paths that were written, or would be */

    VECTOR(RemoteReport) remote_calls;
    StrVector download_commands; /* for those that are unseen */
} ModuleReport;

typedef struct Report {
    Mode mode;
    bool to_1; /* or to latest */
    bool to_latest;
    bool vendors;
    Verbosity verbosity;
    VECTOR(ModuleReport) modules; /* in the order of their paths */
    Diagnostics problems;         /* that belong to no module */
} Report;

typedef struct Totals {
    size_t modules[STATUS_OUTSIDE + 1];
    size_t messages[LEVEL_ERROR + 1];
    size_t files;
} Totals;

/* The path that a changed file has before the run, or that of a new one. */
Str file_report_first_path(const FileReport *file);

/* These copy what they are given into `arena`. */
Diagnostic diagnostic_copy(Arena *arena, const Diagnostic *diagnostic);
void module_report_add(Arena *arena, ModuleReport *module, const Diagnostic *diagnostic);
void module_report_take(Arena *arena, ModuleReport *module, const ModuleOutcome *outcome);
/* After module_report_take. */
void module_report_take_remotes(Arena *arena, ModuleReport *module, const InputModule *input);
/* For a module whose changes could not be made: forgets them, and what was said about them. */
void module_report_refuse(ModuleReport *module);

typedef VECTOR(const Diagnostic *) Messages;

/* The problems, then each module's messages. */
Messages report_messages(Arena *arena, const Report *report);
/* Those of them that the verbosity lets through. */
Messages report_shown_messages(Arena *arena, const Report *report);
void report_drop_warnings(Report *report, const char *rule);
/* The roots whose states would settle something, each once, in the order of their paths. */
StrVector roots_to_ask_for(Arena *arena, const Report *report);
Totals report_totals(const Report *report);
ExitStatus report_exit_status(const Report *report);
/* "terraform init", for the arguments "init". */
Str runner_command(Arena *arena, Runner runner, Str arguments);
/* The commands that point a module's state at its providers' new addresses. */
StrVector provider_move_commands(Arena *arena, Runner runner, ProviderMoves moves);

const char *level_name(Level level);
/* "edit", "create", "rename" or "delete". */
const char *change_name(ChangeKind kind);

#endif
