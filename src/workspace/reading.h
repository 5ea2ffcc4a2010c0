/* A file's text, parsed as 0.11 reads it or as later releases do, whichever is asked for. */
#ifndef WORKSPACE_READING_H
#define WORKSPACE_READING_H

#include "workspace/project.h"

/* The first line of a file that was upgraded while others of its module were not. */
#define AHEAD_MARK "# tfupgrade: this file is upgraded, and the rest of its module is not yet.\n"

/* What later releases make of a file that may be 0.11's; see compare_with_hcl2. */
typedef struct Comparison {
    bool is_made;
    bool literals_differ;
    uint32_t old_syntax_at; /* the offset of what only 0.11 can parse, or NOWHERE */
} Comparison;

typedef struct Reading {
    Unit *unit;
    Str text;              /* as 0.12 reads it */
    Str lf_text;           /* as 0.11 does */
    bool ahead;            /* upgraded already, even if its module is not */
    bool was_parsed_early; /* `old` is there, but for its interpolations */
    bool tried_old;
    bool tried_new;
    Parsed old;
    Parsed new;
    Comparison comparison;
} Reading;

typedef VECTOR(Reading) Readings;

/* One for each file that is text. The others are reported, and clear the module's `parsed`.
 * The list is in the project's inner arena. */
Readings readings_of(Module *module);
/* Adds the configuration files that are parsed to `parsed`, by their text. */
void readings_lend(Arena *arena, Map *parsed, const Readings *readings);
/* Shares the trees of those in `parsed` that have the same text, so neither side may change them.
 */
void readings_borrow(Readings *readings, const Map *parsed);
/* Each parses once, and gives NULL for a syntax error. */
const Parsed *as_hcl1(Reading *reading);
const Parsed *as_hcl2(Reading *reading);
/* For a caller that only looks. Unless as_hcl2 has made the tree, it lasts until the next parse. */
Parsed briefly_as_hcl2(const Reading *reading);
/* The tree of a configuration file from whichever grammar takes it, 0.11's first; else NULL. */
const Node *configuration_tree(Reading *reading);
/* The terragrunt block of a variable file that 0.11 can parse, or NULL. */
const Node *old_terragrunt_item(Reading *reading);

#endif
