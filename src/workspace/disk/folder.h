/* What one folder holds that matters to an upgrade. */
#ifndef WORKSPACE_DISK_FOLDER_H
#define WORKSPACE_DISK_FOLDER_H

#include "workspace/disk/scope.h"
#include "workspace/input.h"

typedef struct TreeModule TreeModule;
typedef VECTOR(TreeModule *) TreeModules;

/* A file with a name that Terraform or Terragrunt reads. */
typedef struct Entry {
    Str path;    /* real, but for its last part */
    Str content; /* the real path of the bytes: the same, unless it is a link */
    FileRole role;
    int error; /* why it cannot be read, if that is known already */
    bool is_link;
    bool wanted;   /* its name is in the PATHs */
    bool selected; /* and so is its content */
    uint32_t shared_id;
    /* What reading it for its calls left, so that it need not be read or parsed again. */
    uint32_t size;
    const char *kept_bytes; /* NULL if there was no room to keep them */
    struct EarlyParse *early_parse;
    _Atomic bool is_hcl2; /* see InputFile */
} Entry;

typedef struct Folder {
    Str real;
    VECTOR(Entry) entries;
    StrVector subfolders;     /* real paths, without those that a search skips */
    StrVector linked_folders; /* the paths of links to folders */
    StrVector other_names;    /* of folders and unread files, that a new file could want */
    StrVector leftovers;      /* the real paths of an interrupted run's files */
    StrVector backend_files;  /* the paths of those that may be for -backend-config */
    int error;
    bool has_configuration;
    bool has_lock_file;
    bool has_data_folder; /* .terraform */
    bool has_later_file;
    bool has_state;
    bool has_workspaces;
    bool has_version_file;
    bool has_git_attributes;
    bool has_git_modules;
    bool has_journal;
    bool is_repository;

    /* Set by the search. */
    bool listed;
    bool searched;
    bool above_configuration;
    TreeModule *module; /* which its entries belong to */

    InputStates given_states; /* by --state, for it and the Terragrunt units below it */

    /* From itself or the folders above; see InputModule. */
    bool has_inherited;
    bool may_get_crlf;
    Str chosen_version;
} Folder;

/* Sets `wanted` and `selected`. */
void entry_select(Entry *entry, const Scope *scope);
/* Gives its bytes, from the disk only if they were not kept. Returns 0 or an errno value. */
int entry_read(Arena *arena, const Entry *entry, Str *bytes);
void folder_list(Arena *arena, const Scope *scope, Folder *folder);

#endif
