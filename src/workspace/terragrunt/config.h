/* Terragrunt's configurations in a group: the blocks that Terragrunt 0.18 read from variable
 * files, and the terragrunt.hcl files beside them, which are only read. */
#ifndef WORKSPACE_TERRAGRUNT_CONFIG_H
#define WORKSPACE_TERRAGRUNT_CONFIG_H

#include "workspace/project.h"

#define OLD_CONFIG_NAME "terraform.tfvars"
#define NEW_CONFIG_NAME "terragrunt.hcl"

typedef VECTOR(Unit *) Units;

typedef struct Terragrunt {
    Unit *unit; /* the variable file that held it; NULL for a terragrunt.hcl */
    Node *body;
    Str path; /* real */
    Str folder;
    struct Terragrunt *parent; /* what it includes, if that is in the group */
    Modules modules;           /* what it runs: its source, then any code in its own folder */
    bool is_included;
    bool lends_files;         /* the run of another folder is passed a file of this one */
    bool has_unseen_module;   /* it runs a module that is not in the group */
    bool passes_unknown_file; /* the path of a var file depends on the environment */
    bool keeps_file;          /* something needs the variable file, even if it is empty */
    /* What Terraform loads by itself, and what it is given with -var-file, each in order. */
    Units automatic_files;
    Units passed_files;
} Terragrunt;

/* The last item of a variable file that is a terragrunt block and not a variable, or NULL. */
Node *terragrunt_item(const Node *root);
bool is_terragrunt_item(const Node *item);
/* Where the block of a variable file goes: terragrunt.hcl, or root.hcl for root.tfvars. */
Str terragrunt_name_for(Arena *arena, Str name);

/* The body of the block `name`, or NULL. */
Node *settings_of(const Terragrunt *config, const char *name);
/* The value of a setting in the block `name`, or NULL. */
Node *setting_of(const Terragrunt *config, const char *name, const char *setting);
/* Its extra_arguments block of that name, or NULL. */
const Node *arguments_named(const Terragrunt *config, Str name);

/* Finds what each configuration of the group includes, runs and names. */
void link_terragrunts(Project *project);

#endif
