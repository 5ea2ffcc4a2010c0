/* The settings of a backend, wherever they are written. */
#ifndef STAGES_TO_1_BACKENDS_H
#define STAGES_TO_1_BACKENDS_H

#include "stages/to_1/modules.h"
#include "workspace/samples.h"

/* Where the settings are written. */
typedef enum Holder {
    IN_BACKEND_BLOCK,
    IN_CONFIG_FILE, /* for terraform init -backend-config */
    IN_REMOTE_STATE,
    IN_TERRAGRUNT
} Holder;

typedef struct Backend {
    Str type;        /* "s3" */
    Node *type_node; /* the string that names it here, or NULL */
    Node *settings;  /* a body or an object, or NULL */
    Holder holder;
    const Node *base;  /* for a file, the settings of the block that it adds to, or NULL */
    bool is_complete;  /* no other place adds settings to these */
    bool is_read_only; /* a change must be left to the user */
    Str own_path;      /* for Terragrunt: what path_relative_to_include() may give, if known */
    /* Which releases of Terraform may have used these settings so far. */
    VersionRange releases;
    bool may_be_past_0_12;
    Version needs; /* the release of Terraform that the changes made so far need, or 0 */
} Backend;

typedef void BackendVisitor(Rewrite *rw, Backend *backend);

/* Visits the module's backend block, its configuration files and its remote states, and has
 * required_version raised to what the visitor's changes need. */
void for_each_backend(Rewrite *rw, BackendVisitor *visit);
/* Records that a change needs a release, such as "1.6". */
void backend_needs(Backend *backend, const char *release);
/* Whether the caller may change something that 1.x refuses. If not, the user gets a TODO. */
bool may_repair(Rewrite *rw, const Backend *backend, const Node *node, const char *remedy,
                const char *problem);
void rename_setting(Rewrite *rw, Node *item, const char *name);
/* rewrite_to(), for a value that may be in a file which analysis has not typed. */
Node *rewrite_setting(Rewrite *rw, Node *value, const char *pattern);

/* Renames, moves and drops the settings that 1.x lacks. */
void upgrade_settings(Rewrite *rw, Backend *backend);
void upgrade_s3_settings(Rewrite *rw, Backend *backend);
/* Makes the key name the object that releases before 1.6 used. */
void keep_s3_object(Rewrite *rw, Backend *backend);

/* The string that an expression is, or the text with which its template starts; else NULL. */
Node *leading_text(Node *expression);

/* A few of the texts that an expression may give; see samples.h. `own_path` is what Terragrunt's
 * path_relative_to_include() gives. */
StrVector sample_texts(Arena *arena, const Node *expression, Str own_path);

#endif
