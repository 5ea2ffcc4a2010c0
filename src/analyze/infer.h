/* Gives each expression its types. */
#ifndef ANALYZE_INFER_H
#define ANALYZE_INFER_H

#include "analyze/symbol.h"
#include "analyze/type.h"

/* Types every symbol and node of the project. */
void infer_project(Project *project);
/* Types one node from its children, which are typed already. */
void infer_node(const Unit *unit, Node *node);
/* Types a symbol from its inputs, or a value from its expression. */
void infer_symbol(Symbol *symbol);
/* Whether 0.11 spliced the lists among this tuple's items into it. */
bool tuple_splices(const Unit *unit, const Node *tuple);

/* For infer_node. */
const Type *infer_call(Arena *arena, const Node *call);
const Type *infer_access(const Unit *unit, Node *access);
/* `pairs` holds attributes, or keys and values in turn. */
const Type *infer_map(Arena *arena, const Node *pairs);

#endif
