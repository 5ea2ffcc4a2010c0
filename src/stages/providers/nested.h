/* Finds and places a provider's arguments. A nested block may be written out or be dynamic, and
 * these functions take the two alike. A path such as "condition.values" leads through both. */
#ifndef STAGES_PROVIDERS_NESTED_H
#define STAGES_PROVIDERS_NESTED_H

#include "rewrite/rule.h"

typedef VECTOR(Node *) Nodes;

/* Paths */

/* "a.b" and "c" for "a.b.c". */
Str path_holder(Str path);
Str path_last_name(Str path);
/* The blocks that both paths lead through. */
Str common_holder(Str a, Str b);
/* "c" for "a.b.c" within "a.b". */
Str path_within_holder(Str path, Str holder);
size_t path_depth(Str path);

/* Finding */

bool is_dynamic(const Node *item);
/* For a dynamic block, its label. */
Str argument_name(const Node *item);
/* For a dynamic block, the body of its content. NULL for an attribute. */
Node *argument_body(const Node *item);
/* The block whose argument_body() this is. */
Node *owner_of_body(const Node *body);
/* The first argument of that name, or NULL. */
Node *find_argument(const Node *body, Str name);
Nodes arguments_at(Arena *arena, const Node *body, Str path);
/* For an empty path, `body` itself. */
Nodes bodies_at(Arena *arena, Node *body, Str path);
bool has_todo(const Node *item);

/* Dynamic blocks */

Str iterator_name(const Node *dynamic);
Node *dynamic_collection(const Node *dynamic);
bool mentions_name(const Node *tree, Str name);
/* With an empty content. */
Node *new_dynamic_block(Rewrite *rw, Str name, Node *collection);
/* [for disk in var.disks : disk.size], for disk.value.size in dynamic "disk". */
Node *loop_like_dynamic(Rewrite *rw, const Node *dynamic, Node *value);
/* Makes a value from inside `item` fit to stand in `body`, which is further out. It is then null if
 * a dynamic block on the way makes no block. */
Node *value_for_outer_body(Rewrite *rw, Node *value, const Node *item, const Node *body);

/* Changing */

void rename_argument(Rewrite *rw, Node *item, Str name);
/* Adds an attribute after the body's first attributes, or a block after its other arguments. */
void place_argument(Rewrite *rw, Node *body, Node *item);
/* Gives an attribute another value, and loses none of the old one's comments. */
void replace_value(Rewrite *rw, Node *attribute, Node *value);
void drop_argument(Rewrite *rw, Node *item);

#endif
