/* A module's terraform blocks. Every module below a root asks about the root's, and the root may
 * have thousands of other blocks, so they are looked for once. */
#ifndef REWRITE_SETTINGS_BLOCKS_H
#define REWRITE_SETTINGS_BLOCKS_H

#include "rewrite/rule.h"

/* A node, and the file that holds it. */
typedef struct Located {
    Unit *unit;
    Node *node;
} Located;

typedef VECTOR(Located) Places;

/* The top-level blocks of a type, in every configuration file. */
Places top_blocks(const Module *module, const char *type);
/* The items of that name in the module's terraform blocks. */
Places settings_named(const Module *module, const char *name);
/* Whoever adds a terraform block calls this, as settings_block() does. */
void forget_settings_blocks(const Module *module);

#endif
