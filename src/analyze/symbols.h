/* What each module declares, and which modules call which. */
#ifndef ANALYZE_SYMBOLS_H
#define ANALYZE_SYMBOLS_H

#include "analyze/symbol.h"

/* Enters every declaration, links calls to modules, and tells roots from libraries. */
void declare_symbols(Project *project);
Symbol *declare_local(Unit *unit, Node *attribute);

/* Also finds a name that an earlier upgrade had to change. Not for resources. */
Symbol *find_symbol(const Module *module, SymbolKind kind, Str name);
/* What an item of a variable file sets, in each module that reads the file. */
Symbols variables_set_by(const Unit *unit, Str name);
Symbol *find_resource(const Module *module, SymbolKind kind, Str type, Str name);
/* The symbol that a top-level block declares, repeats or overrides; NULL for other blocks. */
Symbol *symbol_of_block(const Node *block);
/* Whether `node` is the symbol's first declaration, in this module's copy of a shared file too. */
bool is_first_declaration(const Symbol *symbol, const Unit *unit, const Node *node);
/* Whether its file is only read: outside the PATHs, excluded, or in a remote module. */
bool is_left_for_another_run(const Symbol *symbol);

/* The nearest name that 0.12 allows; the same name if it is allowed. */
Str name_for_0_12(Arena *arena, SymbolKind kind, Str name);

#endif
