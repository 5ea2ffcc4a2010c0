/* What a reference names. */
#ifndef ANALYZE_REFERENCE_H
#define ANALYZE_REFERENCE_H

#include "analyze/symbol.h"

/* The parts of a reference to a resource, a data source or self. In aws_instance.web[0].tags.Name
 * they are `web`, `[0]` and `tags`. */
typedef struct Address {
    Node *name;      /* the step that names it; NULL for self */
    Node *instance;  /* an index or a splat, or NULL */
    Node *attribute; /* the first step within an instance, or NULL */
} Address;

/* `owner` is the declaration that holds the reference. NULL if nothing of that name is declared.
 * For an output of an unknown module it gives the call. Not for bound names; see scope.h. */
Symbol *resolve_reference(const Module *module, Symbol *owner, const Node *reference);
/* To a resource, a data source or self. In 0.11 code it need not be declared. */
bool is_resource_reference(const Node *reference);
bool is_remote_state_reference(const Node *reference);
Address address_of(const Node *reference);
/* For a reference to a variable, local or output, the step that names it: the `ids` of
 * module.web.ids[0]. */
Node *naming_step(const Node *reference);
/* The schema of the resource or data source, declared or not. */
const Schema *schema_of_reference(const Project *project, const Node *reference);
/* That of what is read of one instance, through nested blocks. NULL if a step is unknown, or is the
 * key of a map. */
const Schema *schema_read_by(const Project *project, const Node *reference);
/* The value that the configuration gives to the attribute that is read, or NULL. */
Symbol *argument_read_by(const Node *reference);
/* Whether it is exactly `root.name`. */
static inline bool reference_is(const Node *reference, const char *root, const char *name) {
    return node_is(reference, NODE_REFERENCE) && str_is(reference->text, root) &&
           node_has_one_child(reference) && str_is(reference->first->text, name);
}

#endif
