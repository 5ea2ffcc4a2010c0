/* Turns one entry of ignore_changes, as 0.11 spelled it, into the references that it covered. */
#ifndef STAGES_TO_0_12_STRUCTURE_IGNORED_PATHS_H
#define STAGES_TO_0_12_STRUCTURE_IGNORED_PATHS_H

#include "rewrite/rule.h"

typedef struct Expansion {
    Rewrite *rw;
    Node *entry;  /* the references go before it */
    Map *written; /* those that the list has so far */
    /* In 0.11 "tags.team" covered tags.teams too. In later code it only misspells one path. */
    bool is_prefix;
} Expansion;

/* `key` is flattened as in 0.11's state: "root_block_device.0.volume_size". */
void expand_entry(const Expansion *expansion, const Node *resource, Str key);
/* Adds a reference, given as HCL2, unless the list has it already. */
void add_ignored_path(const Expansion *expansion, Str reference);

#endif
