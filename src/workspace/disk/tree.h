/* The modules in the PATHs, and the groups in which they are upgraded. */
#ifndef WORKSPACE_DISK_TREE_H
#define WORKSPACE_DISK_TREE_H

#include "os/workers.h"
#include "syntax/parse/parse.h"
#include "workspace/disk/folder.h"
#include "workspace/remote_states/remote_states.h"
#include "workspace/sources.h"

#include <stdatomic.h>

typedef struct TreeFile {
    Str name; /* below the module's folder */
    Entry *entry;
    bool has_terragrunt_block;
    bool includes; /* and that block has an include */
} TreeFile;

static inline bool is_terragrunt_config(const TreeFile *file) {
    return file->has_terragrunt_block || file->entry->role == FILE_TERRAGRUNT;
}

typedef struct TreeLink {
    Str source;
    TreeModule *callee;
    Str call; /* see InputLink */
} TreeLink;

/* A value in a terragrunt block that names another folder for each one that includes it. */
typedef struct InheritedPath {
    const Node *value;
    Str folder; /* of the file that holds it */
} InheritedPath;

/* A scalar in a variable file that has no module above it; see stray_values.h. */
typedef struct StraySetting {
    Str name;
    bool is_bool;
    bool is_number;
} StraySetting;

/* What a module's own group has found of releases after 0.11 in it; see survey_tell. */
typedef enum LaterSigns { LATER_SIGNS_UNTOLD, LATER_SIGNS_NONE, LATER_SIGNS_SOME } LaterSigns;

struct TreeModule {
    Folder *folder;
    VECTOR(TreeFile) files; /* in the order of their names */
    StrVector other_names;
    FoundCalls calls;
    StrVector terragrunt_folders; /* absolute */
    VECTOR(InheritedPath) inherited_paths;
    VECTOR(TreeLink) links;
    RemoteStates remote_states;
    ModuleRemotes remotes;
    VECTOR(StraySetting) stray_settings; /* its own, if it has no configuration */
    const StrayValues *stray_values;     /* those of its whole repository; may be NULL */
    size_t bytes;                        /* of its files */
    _Atomic LaterSigns later_signs;
    bool has_terragrunt_block;
    bool wanted;         /* has a file in the PATHs */
    bool interrupted;    /* a journal lies beside one of its files */
    bool partly_listed;  /* one of its folders could not be read */
    bool too_large;      /* memory ran out, so that its calls are not all known */
    TreeModule *joined;  /* another of its group, nearer to the one that stands for all; or NULL */
    size_t group_number; /* counted from 1, in the one that stands for all */
    size_t index;        /* in its group */
    size_t rank;         /* among the modules of all groups, by path */
};

typedef struct TreeGroup {
    TreeModules modules; /* in the order of their paths */
    size_t bytes;
} TreeGroup;

typedef struct Tree {
    Arena *arena;
    Scope *scope;
    Workers *workers;
    VECTOR(Folder *) folders;
    Map folders_by_path;
    Map listed_submodules; /* the real paths that .gitmodules files give */
    TreeModules modules;
    VECTOR(TreeGroup) groups; /* in the order of their first modules */
    size_t grouped_modules;
    size_t bytes;
    size_t most_kept_bytes;
    atomic_size_t kept_bytes; /* of texts and trees that wait for their groups */
    StrVector leftovers;      /* the real paths of an interrupted run's files */
    Diagnostics problems;     /* that belong to no module */
} Tree;

Tree tree_find(Arena *arena, Scope *scope, Workers *workers);

/* The steps of tree_find. */
void tree_search(Tree *tree);
void tree_link(Tree *tree);
void tree_form_groups(Tree *tree);

/* The part of tree_link that reads files: those of the modules from `first` on. */
void tree_read_modules(Tree *tree, size_t first);

/* The parts of tree_link that concern Terragrunt. */
void tree_read_terragrunt(Arena *kept, Memory memory, TreeModule *module, TreeFile *file,
                          Str bytes);
void tree_link_terragrunt(Tree *tree, Arena *scratch, TreeModule *module);
void tree_link_upgraded_terragrunt(Tree *tree, TreeModule *module);

/* The folder at a real path, listed or not. */
Folder *tree_folder(Tree *tree, Str real);
Folder *tree_listed_folder(Tree *tree, Str real);
/* The listed folder at an absolute path, which may have links in it; NULL if there is none. */
Folder *tree_folder_at(Tree *tree, Arena *scratch, Str path);
/* The module that a folder's files belong to, which is made if the folder has none. */
TreeModule *tree_module(Tree *tree, Folder *folder);
void tree_join(TreeModule *a, TreeModule *b);
/* After tree_find: whether it is in the PATHs, or linked to something that is. */
bool tree_is_grouped(TreeModule *module);
/* For short lists: it searches. */
void add_module_once(Arena *arena, TreeModules *modules, TreeModule *module);
/* The top of the repository that holds a module's folder, or else of its PATH. */
Str tree_top_above(const Tree *tree, Str real);

#endif
