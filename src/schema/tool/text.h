/* The text in which src/schema/data keeps schemas. Spaces and line breaks only separate words,
 * and # starts a comment.
 *
 *   entry = (subject | "shape") NAME type
 *   type  = "any" | "string" | "number" | "bool" | ("list" | "set" | "map") "(" type ")"
 *         | "{" field* "}" | "@" NAME          a shape that stands earlier in the file
 *   field = NAME mark* (":" type)?             a string, if it has no type
 *   mark  = "+" block | "!" required | "=" read-only | "^" at most one | "~" never a block
 *         | "*" sensitive
 */
#ifndef SCHEMA_TOOL_TEXT_H
#define SCHEMA_TOOL_TEXT_H

#include "schema/layout.h"

/* In the order of the bits of SchemaFlag. */
static const char schema_flag_marks[] = "+!=^~*";

/* Adds the entries of `text` to `subjects`. Returns an empty text, or "LINE: what is wrong". */
Str schema_read_text(Arena *arena, Str text, SchemaDraft subjects[SCHEMA_SUBJECTS]);
/* Likewise adds one release of a provider to `providers`, which is laid out as the built-in table.
 */
Str schema_read_release(Arena *arena, Str text, Str provider, Str release, SchemaDraft *providers);

/* For a table with a root for each subject. */
Str schema_write_text(Arena *arena, SchemaTable table);

#endif
