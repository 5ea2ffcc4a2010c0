/* The folders that a file may call, which must be known before groups can be formed. */
#ifndef WORKSPACE_SOURCES_H
#define WORKSPACE_SOURCES_H

#include "syntax/parse/parse.h"

/* The sources of a configuration file's module calls that could name a folder. A file that does not
 * parse has none. */
StrVector list_sources(Memory memory, Str bytes);

#endif
