/* The folders that a file may call, which must be known before groups can be formed. */
#ifndef WORKSPACE_SOURCES_H
#define WORKSPACE_SOURCES_H

#include "workspace/early_parse.h"

/* Whether a block of that type may be in the file, with the text `mentioned` after its start. It is
 * false for most files, which so need no early parse. */
bool may_hold_block(Str bytes, const char *type, const char *mentioned);
bool may_call_modules(Str bytes);
/* The sources of a configuration file's module calls that could name a folder, copied to `arena`. A
 * file that does not parse has none. */
void add_sources(Arena *arena, StrVector *sources, const EarlyParse *file);

#endif
