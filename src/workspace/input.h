/* What an upgrade is given: linked modules and their files, already in memory. */
#ifndef WORKSPACE_INPUT_H
#define WORKSPACE_INPUT_H

#include "base/map.h"
#include "base/vector.h"
#include "schema/release.h"
#include "workspace/remote/remote_call.h"

#include <stdint.h>

typedef enum FileRole {
    FILE_OTHER,
    FILE_CONFIGURATION, /* .tf, .tf.json */
    FILE_VARIABLES,     /* .tfvars, .tfvars.json */
    FILE_TERRAGRUNT     /* terragrunt.hcl */
} FileRole;

typedef struct InputFile {
    Str name; /* below the module's folder: "main.tf", "env/prod.tfvars" */
    Str path; /* for messages */
    Str bytes;
    /* Named by the user, itself or through a folder, and not excluded. Others are only read. */
    bool selected;
    bool is_verified; /* an earlier pass has printed, verified and formatted it as HCL2 */
    /* Not 0, and equal, for entries of a group that are one file reached through links. */
    uint32_t shared_id;
    struct SourceOrigin *origin;    /* if an earlier pass has rewritten it */
    struct EarlyParse *early_parse; /* may be NULL */
    /* Set once any thread has found that the file on disk is strict HCL2. It may be NULL. */
    _Atomic bool *is_hcl2;
} InputFile;

/* A key for a Map that is equal for every link to one file. */
static inline Str shared_key(const InputFile *file) {
    return (Str){(const char *)&file->shared_id, sizeof file->shared_id};
}

/* A module source that leads to a module of the group. */
typedef struct InputLink {
    Str source;    /* as add_calls gave it */
    size_t module; /* an index into the group */
    Str call;      /* the name of the call if the source is remote, since versions may differ */
} InputLink;

/* Where the outputs that a terraform_remote_state reads can be seen. */
typedef struct StateLink {
    VECTOR(size_t) producers; /* the modules that declare them, as indexes into the group */
    StrVector files;          /* the absolute paths of local states that no module there writes */
} StateLink;

typedef Map StateLinks; /* by the name of the data source */

/* A provider that terraform init left in .terraform/plugins. */
typedef struct InstalledProvider {
    Str name;
    Str version;
    bool needs_0_12; /* it speaks a protocol that 0.11 does not */
} InstalledProvider;

typedef VECTOR(InstalledProvider) InstalledProviders;

/* How far a state is evidence of values. Any may show a release. */
typedef enum Standing {
    STANDING_CURRENT,
    STANDING_LEFTOVER, /* it holds nothing, or a backend has taken its place */
    STANDING_UNUSABLE  /* it stands for a deployment, of which it shows nothing */
} Standing;

/* The state of one workspace of a root. */
typedef struct InputState {
    const struct State *state;
    Str real; /* of its file; empty for a pipe */
    Str file; /* as --state named it, if a converted state can be put beside it */
    Str root; /* the real path of the module's folder, or of a Terragrunt unit below it */
    Release release;
    Standing standing;
    bool is_given; /* by --state */
} InputState;

typedef VECTOR(InputState) InputStates;

/* What read_beside has read for a group. */
typedef struct NamedFiles {
    Arena *arena; /* lasts as long as the group */
    Map by_path;
    Map outputs_by_path; /* of the states that terraform_remote_state reads */
} NamedFiles;

/* The names that variable files with no module above them set, by what their values are not. */
typedef struct StrayValues {
    Map not_bools;
    Map not_numbers;
} StrayValues;

/* A folder's configuration files, with the variable files in it and in those of its subfolders
 * that are not modules. Variable files that have no module above them form one with no
 * configuration file, a folder each. */
typedef struct InputModule {
    Str path;                /* for messages; "." or a path with no final slash */
    Str real;                /* absolute and without links; empty for standard input */
    VECTOR(InputFile) files; /* in the order of their names */
    VECTOR(InputLink) links;
    StateLinks state_links;
    bool has_state_readers;          /* another root reads its state, so it is a root too */
    const StrayValues *stray_values; /* of its repository; may be NULL */
    InputRemotes remotes;
    InstalledProviders installed_providers;
    /* Every name in the folder that a new file must not take: excluded files, folders. */
    StrVector other_names;
    NamedFiles *named_files; /* shared by the group; NULL if the module is not on disk */
    bool outside;            /* called from within the PATHs but not in them: read, never written */
    bool has_lock_file;      /* .terraform.lock.hcl */
    bool has_local_state;    /* terraform.tfstate, or a folder of workspaces */
    bool unreadable;     /* a file could not be read, which is already reported: it is refused */
    bool fragment;       /* standard input: one file of a module whose other files are unseen */
    bool has_later_file; /* one that only later releases read: .tofu, .tftest.hcl */
    bool may_get_crlf;   /* .gitattributes has git check its files out with CRLF */
    Str chosen_version;  /* the text of the nearest .terraform-version */
    InputStates states;
    Release release;          /* once an earlier pass has decided it */
    bool must_require_1;      /* likewise; see Module */
    bool is_behind_providers; /* it is only read, and the newest providers need it changed */
    bool was_0_11;            /* an earlier pass has upgraded it from that release */
} InputModule;

/* Modules that call each other or share files, directly or not. */
typedef VECTOR(InputModule) InputGroup;

void input_sort_files(InputModule *module);
/* The size of all its files. */
size_t input_bytes(const InputModule *module);
/* Whether it has a state that --to 1 would convert. */
bool input_has_state_file(const InputModule *module);

/* Gives a file that the code names, such as a template, at a way from the module's folder. Only
 * analysis can tell which these are, so each is read when it is first asked for.
 * False if it cannot be read. */
bool read_beside(Arena *arena, const InputModule *module, Str way, Str *bytes);

/* Terraform skips hidden files and editors' leftovers, so they are FILE_OTHER. */
FileRole file_role(Str name);
bool is_override_name(Str name);

/* The order in which Terraform loads the variable files in its working folder. */
typedef enum Autoload { AUTOLOAD_NEVER, AUTOLOAD_FIRST, AUTOLOAD_AFTER } Autoload;

/* For 0.11, which unlike later releases skips a hidden .x.auto.tfvars. */
Autoload autoload_in_0_11(Str name);
/* 0.11 fetches a local module as it does any other, and so drops a query such as "?ref=v1". */
Str source_without_query(Str source);

/* terragrunt.hcl, or a file for it to include that an earlier pass made. */
static inline bool is_terragrunt_file(const InputFile *file) {
    return str_ends(file->name, STR(".hcl"));
}

#endif
