/* What a rule remembers between its hooks, about the group, a module or a symbol.
 *
 *     static const StateKind INLINED = STATE_KIND(bool);
 *     bool *was_inlined = symbol_state(local, &INLINED);
 *
 * Only code that can name the kind reaches its state. State starts zeroed, never moves, and lasts
 * as long as the project. */
#ifndef REWRITE_STATE_H
#define REWRITE_STATE_H

#include "rewrite/rule.h"

/* Kinds are told apart by their addresses. */
typedef struct StateKind {
    size_t size;
} StateKind;

#define STATE_KIND(type)                                                                           \
    { .size = sizeof(type) }

void *group_state(Project *project, const StateKind *kind);
void *module_state(const Module *module, const StateKind *kind);
void *symbol_state(const Symbol *symbol, const StateKind *kind);
/* NULL until symbol_state() has been called. It takes no memory, so it suits a question that is
 * asked of every symbol. */
void *symbol_state_if_any(const Symbol *symbol, const StateKind *kind);

#endif
