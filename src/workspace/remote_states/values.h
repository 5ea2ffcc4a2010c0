/* The values that the tree shows for an expression, in one run of one root module. */
#ifndef WORKSPACE_REMOTE_STATES_VALUES_H
#define WORKSPACE_REMOTE_STATES_VALUES_H

#include "workspace/remote_states/code.h"

/* A module, and the way in which a root reaches it. */
typedef struct Frame {
    Look *look;
    const TreeModule *module;
    const struct Frame *caller; /* NULL in the root */
    /* The caller's module block. NULL where Terragrunt runs it, or the block was not found. */
    const Node *call;
} Frame;

/* An expression, and where its names are looked up. */
typedef struct Value {
    const Frame *frame;
    const Node *node;
} Value;

typedef VECTOR(Value) Values;

/* The samples of a value; see samples.h. One that is all UNSEEN stands for too many. */
StrVector visible_texts(Value value);
/* The same for a key of a map, which may lie behind variables and locals. */
StrVector visible_texts_at_key(Value map, Str key);

#endif
