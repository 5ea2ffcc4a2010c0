/* Making nodes and moving them about. A node that is added somewhere leaves its old parent. */
#ifndef SYNTAX_TREE_EDIT_H
#define SYNTAX_TREE_EDIT_H

#include "syntax/tree/node.h"

/* New nodes take the span of `origin`, so that messages about them have a place. */
Node *node_new(Arena *arena, NodeKind kind, Str text, const Node *origin);
Node *node_new_attribute(Arena *arena, Str name, Node *value);
/* With an empty body. `label` may be empty. */
Node *node_new_block(Arena *arena, Str type, Str label, const Node *origin);
/* Leaves comments out. */
Node *node_clone(Arena *arena, const Node *node);
/* A copy with no relatives and no comments. */
Node node_alone(const Node *node);

void node_append(Node *parent, Node *child);
void node_prepend(Node *parent, Node *child);
void node_insert_after(Node *sibling, Node *node);
void node_insert_before(Node *sibling, Node *node);
void node_detach(Node *node);
void node_append_children(Node *to, Node *from);
/* `replacement` takes the place, line breaks and outer comments of `old`. */
void node_replace(Node *old, Node *replacement);
/* Removes an item for good; its comments stay. */
void node_delete(Node *item);
void node_set_text(Node *node, Str text);
/* Turns a block into an attribute, or the reverse. */
void item_set_kind(Node *item, NodeKind kind);
/* Adds an item to a body on a line of its own, after a blank line if `apart`. */
void body_append(Node *body, Node *item, bool apart);

#endif
