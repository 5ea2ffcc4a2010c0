/* What Terraform's own language makes of a place in the tree. */
#ifndef SYNTAX_TREE_LANGUAGE_H
#define SYNTAX_TREE_LANGUAGE_H

#include "syntax/tree/node.h"

typedef enum Role {
    ROLE_EXPRESSION,
    ROLE_LITERAL, /* evaluated with no variables: a default, a description, a setting */
    ROLE_KEYWORD  /* not evaluated: a type, a reference, a keyword */
} Role;

/* For an attribute that stands directly in a body. */
Role attribute_role(const Node *attribute);
/* The item at the top of the file that holds `node`. */
Node *top_item(const Node *node);
/* Whether `item` is a block of that type at the top of its file. */
static inline bool is_top_block(const Node *item, const char *type) {
    return node_is(item, NODE_BLOCK) && item_is(item, type) && item->parent &&
           !item->parent->parent;
}

static inline bool is_provisioner(const Node *item) {
    return item->kind == NODE_BLOCK && item_is(item, "provisioner");
}

/* Whether a provider or provisioner gives the item its meaning, and not Terraform. */
bool is_plugin_argument(const Node *item);
/* In data.terraform_remote_state.net.vpc_id, the step vpc_id. NULL for any other reference. */
const Node *remote_state_attribute(const Node *reference);
/* How many labels a top-level block takes; -1 if the type is unknown. */
int top_label_count(Str type);

/* Whether 0.12 keeps the name for an argument of module blocks, such as "count". */
bool is_reserved_variable_name(Str name);
/* "1st.zone" becomes "_1st_zone". An identifier stays as it is. */
Str as_identifier(Arena *arena, Str name);

/* "a", 1 or true */
static inline bool is_literal(const Node *node) {
    return node->kind == NODE_STRING || node->kind == NODE_NUMBER || node->kind == NODE_BOOL;
}

/* [...] or {...} */
static inline bool is_collection_literal(const Node *node) {
    return node->kind == NODE_TUPLE || node->kind == NODE_OBJECT;
}

/* Whether the tree has an expression outside quotes, which HCL1 cannot write. */
bool has_bare_expression(const Node *root);

#endif
