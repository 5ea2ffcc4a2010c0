/* Gathers the rows of src/schema/migrations by their headings. */
#ifndef SCHEMA_TOOL_MIGRATIONS_H
#define SCHEMA_TOOL_MIGRATIONS_H

#include "base/str.h"

/* A text for facts_to_c(): each title, then its rows from every section, with tabs between. */
Str migrations_as_facts(Arena *arena, Str text);

#endif
