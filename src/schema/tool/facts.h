/* Compiles a file of src/schema/facts. schema/facts.h describes the text. */
#ifndef SCHEMA_TOOL_FACTS_H
#define SCHEMA_TOOL_FACTS_H

#include "base/buffer.h"

/* Adds the definition of FACTS_NAME to `code`. Returns an empty text, or what is wrong. */
Str facts_to_c(Arena *arena, Str name, Str text, Buffer *code);

#endif
