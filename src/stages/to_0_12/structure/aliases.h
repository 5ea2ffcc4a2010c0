/* Sets of aliased providers, such as aws.audit. */
#ifndef STAGES_TO_0_12_STRUCTURE_ALIASES_H
#define STAGES_TO_0_12_STRUCTURE_ALIASES_H

#include "rewrite/rule.h"

/* Whatever is no aliased provider has an empty name. */
typedef struct Alias {
    Str provider;
    Str name;
} Alias;

/* A zeroed set is empty. */
typedef struct Aliases {
    Map by_text;
} Aliases;

/* From the reference aws.audit. `reference` may be NULL. */
Alias alias_in(const Node *reference);
/* From provider "aws" { alias = "audit" }. */
Alias alias_declared_by(const Node *block);
Str alias_text(Arena *arena, Alias alias);
/* False if the set has it already, or it is no alias. */
bool add_alias(Arena *arena, Aliases *aliases, Alias alias);
void add_aliases_declared_in(const Unit *unit, Aliases *aliases);

#endif
