/* The folders that a file may call, which must be known before groups can be formed. */
#ifndef WORKSPACE_SOURCES_H
#define WORKSPACE_SOURCES_H

#include "workspace/early_parse.h"

/* Whether a block of that type may be in the file, with the text `mentioned` after its start. It is
 * false for most files, which so need no early parse. */
bool may_hold_block(Str bytes, const char *type, const char *mentioned);
bool may_call_modules(Str bytes);

/* A module block. What it does not give as literal text is empty. */
typedef struct FoundCall {
    Str name;
    Str source;
    Str version;
    bool is_override;
    bool is_in_json;
} FoundCall;

typedef VECTOR(FoundCall) FoundCalls;

/* The calls in a configuration file, copied to `arena`. A file that does not parse has none. */
void add_calls(Arena *arena, FoundCalls *calls, const EarlyParse *file, Str file_name);
/* To 0.11 any name may be a folder, even with no "./" before it. */
bool could_be_folder(Str source);

#endif
