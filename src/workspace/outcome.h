/* What an upgrade gives back for each module. Nothing has been written yet. */
#ifndef WORKSPACE_OUTCOME_H
#define WORKSPACE_OUTCOME_H

#include "syntax/diagnostic.h"
#include "workspace/input.h"

typedef enum ModuleStatus {
    STATUS_UPGRADED, /* has changes */
    STATUS_CURRENT,  /* needs none */
    STATUS_REFUSED,  /* has an error, and no changes */
    STATUS_OUTSIDE   /* only read; may still have a warning */
} ModuleStatus;

typedef enum ChangeKind { CHANGE_EDIT, CHANGE_CREATE, CHANGE_RENAME, CHANGE_DELETE } ChangeKind;

/* A file that several modules share is changed by the first of them alone. */
typedef struct Change {
    ChangeKind kind;
    /* The file that changes. For CHANGE_CREATE, one whose mode the new file takes, or NULL. */
    const InputFile *file;
    Str name; /* the file's name afterwards, below the module's folder */
    Str text;
    Str model; /* for a file that --vendor copies as it is: its real path, for the mode */
} Change;

typedef struct RuleCount {
    const char *rule;
    size_t count;
} RuleCount;

typedef VECTOR(RuleCount) RuleCounts;

typedef enum PinKind {
    PIN_MODULE,  /* a remote module held at a version that may predate 0.12 */
    PIN_PROVIDER /* a constraint that admits no release which works with 0.12 */
} PinKind;

/* A version that a person must raise. */
typedef struct Pin {
    PinKind kind;
    Str name;    /* the module's source or the provider's name */
    Str version; /* as written */
    Str needed;  /* for a provider, the first release that works */
    Str path;
    uint32_t line;
} Pin;

/* A provider whose address in the state must be replaced on the way to Terraform 1.x. */
typedef struct ProviderMove {
    Str name;   /* "cloudflare" */
    Str source; /* "cloudflare/cloudflare" */
} ProviderMove;

typedef VECTOR(ProviderMove) ProviderMoves;

/* Adds those that it lacks, in the order of their names. Returns whether there were any. */
bool provider_moves_merge(Arena *arena, ProviderMoves *moves, ProviderMoves more);

/* What applies a module. With none, it is only called. */
typedef enum Runner { RUNNER_NONE, RUNNER_TERRAFORM, RUNNER_TERRAGRUNT } Runner;

/* What decides the steps that a root needs after the upgrade. */
typedef struct Rollout {
    Runner runner;
    bool was_past_0_12;
    bool has_new_backend_settings;
    /* These go by the module and all that it calls. */
    bool has_changed;
    bool was_0_11;
    ProviderMoves provider_moves;
} Rollout;

/* A state for Terraform 1.x. */
typedef struct ConvertedState {
    Str file; /* that it was made from */
    Str text; /* secret */
    Diagnostics warnings;
} ConvertedState;

typedef VECTOR(ConvertedState) ConvertedStates;

/* With --to latest, a provider that was raised, or one that has no migrations and so stays. */
typedef struct ProviderGoal {
    Str name;
    Str release; /* "6.46"; empty if it stays */
} ProviderGoal;

typedef struct ModuleOutcome {
    ModuleStatus status;
    VECTOR(Change) changes;
    Diagnostics diagnostics; /* in the order of files and lines */
    RuleCounts rule_counts;  /* the rules that changed something, in their order */
    VECTOR(Pin) pins;
    ProviderMoves provider_moves; /* of its own providers */
    Rollout rollout;
    VECTOR(ProviderGoal) provider_goals;
    StrVector roots_without_state; /* whose states would settle something in it */
    ConvertedStates states;
} ModuleOutcome;

#endif
