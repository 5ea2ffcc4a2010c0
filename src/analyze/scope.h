/* The names that HCL2 binds for a part of a file:
 *
 *   [for key, value in COLLECTION : SCOPE]
 *   "%{ for key, value in COLLECTION }SCOPE%{ endfor }"
 *   dynamic "ingress" { for_each = COLLECTION, content { SCOPE } }      `ingress`, or its iterator
 *   resource "aws_instance" "web" { for_each = COLLECTION, SCOPE }      `each`
 *
 * A bound name hides anything else of that name: an outer one, `var`, `self`, or a resource's type.
 * `self` is otherwise the resource around it, and resolve_reference() gives that. */
#ifndef ANALYZE_SCOPE_H
#define ANALYZE_SCOPE_H

#include "analyze/symbol.h"

/* Gives each reference to a bound name a symbol of kind SYMBOL_BINDING, whose `node` is the loop,
 * directive or block that binds it. `root` is a file or an expression. It needs no other analysis;
 * analyze_project() does it for every file. */
void bind_names(Unit *unit, Node *root);

static inline bool is_bound(const Node *reference) {
    return symbol_is(reference->symbol, SYMBOL_BINDING);
}

/* "value", for `for key, value in` and for `for value in`. */
Str item_name_of_loop(const Node *loop);
/* The collection whose keys or items the name stands for. NULL if a dynamic block lacks one. */
Node *collection_of_binding(const Symbol *binding);
/* Whether the name is an object with `key` and `value`, as `each` is. */
bool is_iterator(const Symbol *binding);

#endif
