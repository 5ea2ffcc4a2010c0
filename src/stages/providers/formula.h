/* A formula is the HCL2 expression in a row, such as `old ? "vpc" : null`. This fills in what its
 * names stand for, and folds the result. src/schema/migrations/README.md lists the names. */
#ifndef STAGES_PROVIDERS_FORMULA_H
#define STAGES_PROVIDERS_FORMULA_H

#include "stages/providers/fold.h"

/* Where a formula is applied. */
typedef struct Setting {
    Node *resource;   /* the resource, data source or provider block; NULL if it is not known */
    const Node *body; /* `block`: that which holds the argument */
    const Node *item; /* `old` for an argument; NULL if it is not set */
    const Node *self; /* the object whose attribute is read, or that is split */
    const Node *read; /* `old` for a read */
    bool is_for_todo; /* the result will only be quoted, so nothing may be added to the file */
} Setting;

/* A new expression, or NULL if the formula cannot be applied here. */
Node *formula_value(Rewrite *rw, Str formula, const Setting *setting);
/* Likewise, but a local counts as what it stands for. An empty condition gives true. */
Node *condition_value(Rewrite *rw, Str condition, const Setting *setting);
/* As build(), but folded, and with a copy of each part. */
Node *folded(Rewrite *rw, const Node *origin, const char *pattern, Node *const *parts);
/* A copy that can stand anywhere in an expression. */
Node *copy_of(Rewrite *rw, const Node *value);
/* An expression as a TODO can quote it. */
Str on_one_line(Rewrite *rw, const Node *value);

/* For formula_value(): beside() and data(), whose arguments are filled in already. NULL if they
 * cannot be applied. */
Node *attribute_beside(Rewrite *rw, Node *call);
Node *data_source_for(Rewrite *rw, Node *call, const Setting *setting);
/* Likewise for declares() and may_declare(), which give true or false. */
Node *whether_declared(Rewrite *rw, const Node *call);
/* For provider.NAME: a copy of what the module's configuration for the resource sets. It is null if
 * that is not set, or not to be seen. */
Node *provider_setting(Rewrite *rw, const Node *resource, Str name);

#endif
