/* A file's text, parsed as 0.11 reads it or as later releases do, whichever is asked for. */
#ifndef WORKSPACE_READING_H
#define WORKSPACE_READING_H

#include "workspace/project.h"

/* The first line of a file that was upgraded while others of its module were not. */
#define AHEAD_MARK "# tfupgrade: this file is upgraded, and the rest of its module is not yet.\n"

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
} Reading;

typedef VECTOR(Reading) Readings;

/* One for each file that is text. The others are reported, and clear the module's `parsed`. */
Readings readings_of(Module *module);
/* Each parses once, and gives NULL for a syntax error. */
const Parsed *as_hcl1(Reading *reading);
const Parsed *as_hcl2(Reading *reading);
/* The tree of a configuration file from whichever grammar takes it, 0.11's first; else NULL. */
const Node *configuration_tree(Reading *reading);
/* The terragrunt block of a variable file that 0.11 can parse, or NULL. */
const Node *old_terragrunt_item(Reading *reading);

#endif
