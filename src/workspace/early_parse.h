/* Groups are formed from what files call, so a file with calls is parsed before its group exists.
 * The tree is handed on to the group, which then need not parse the file again. A pass hands a tree
 * on to the next pass in the same way. */
#ifndef WORKSPACE_EARLY_PARSE_H
#define WORKSPACE_EARLY_PARSE_H

#include "syntax/parse/parse.h"

typedef struct EarlyParse {
    Str bytes;
    Str lf_text; /* as 0.11 reads them */
    Parsed as_hcl1;
    Parsed as_hcl2; /* has no root if it failed, or was not tried */
    ArenaSpan trees;
    bool tried_hcl1;
    bool is_taken;
} EarlyParse;

/* Everything goes into `memory`, but `bytes` are not copied. */
EarlyParse *parse_early(Memory memory, Str bytes);
/* The tree from whichever grammar took the file, or NULL. */
static inline const Node *early_parse_root(const EarlyParse *early) {
    return early->as_hcl1.root ? early->as_hcl1.root : early->as_hcl2.root;
}

/* For a tree that is as parse_hcl2 would make it from `bytes`. */
EarlyParse *early_parse_of_hcl2(Arena *arena, Str bytes, Parsed parsed);
/* Whether the caller may have the trees for a file of these bytes. Rules change a tree, so only the
 * first to ask may. `early` may be NULL. */
bool early_parse_take(EarlyParse *early, Str bytes);
/* Once the taker is done with the trees, lets `arena` use their memory. `early` may be NULL. */
void early_parse_recycle(EarlyParse *early, Arena *arena);

#endif
