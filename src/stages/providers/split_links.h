/* Which resources of a module belong to another, as an association does to its subnet. The code
 * stage asks so as not to make a second, and the state's conversion to find what a split made. */
#ifndef STAGES_PROVIDERS_SPLIT_LINKS_H
#define STAGES_PROVIDERS_SPLIT_LINKS_H

#include "analyze/symbol.h"
#include "schema/migration.h"

Migrations splits_of_type(Project *project, Str type);
/* The resources of the row's new type whose link, the formula's first argument, reads `origin`. */
Symbols resources_linked_to(const Symbol *origin, const Migration *row);

/* A split gives its resource the first of these names that is free. `position` counts the blocks
 * that may hold the argument, from 0. */
enum { SPLIT_NAME_CHOICES = 2 };
Str split_name(const Symbol *origin, size_t position, size_t choice);

#endif
