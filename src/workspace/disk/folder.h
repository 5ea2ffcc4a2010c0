/* What one folder holds that matters to an upgrade. */
#ifndef FS_FOLDER_H
#define FS_FOLDER_H

#include "workspace/disk/scope.h"
#include "workspace/input.h"

typedef struct TreeModule TreeModule;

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
} Entry;

typedef struct Folder {
    Str real;
    VECTOR(Entry) entries;
    StrVector subfolders;     /* real paths, without those that a search skips */
    StrVector linked_folders; /* the paths of links to folders */
    StrVector other_names;    /* of folders and unread files, that a new file could want */
    StrVector leftovers;      /* the real paths of an interrupted run's files */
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

    /* From itself or the folders above; see InputModule. */
    bool has_inherited;
    bool may_get_crlf;
    Str chosen_version;
} Folder;

/* Sets `wanted` and `selected`. */
void entry_select(Entry *entry, const Scope *scope);
void folder_list(Arena *arena, const Scope *scope, Folder *folder);

#endif
