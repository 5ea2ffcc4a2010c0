/* What becomes of a value: everything that is done with it, wherever it flows. Uses never change
 * once made, and NULL is no use at all. */
#ifndef ANALYZE_USE_H
#define ANALYZE_USE_H

#include "schema/schema.h"

#include <stdint.h>

typedef enum UseFlag {
    /* These hold for every scalar inside the value too. */
    USE_TEXT = 1U << 0U, /* its spelling matters */
    USE_BOOL = 1U << 1U,
    USE_NUMBER = 1U << 2U,
    USE_STRING = 1U << 3U,             /* only a string will do: it is encoded or searched */
    USE_COMPARED = 1U << 4U,           /* with something that may be a number */
    USE_COMPARED_TO_WORD = 1U << 5U,   /* with "true" or "false" */
    USE_COMPARED_TO_TEXT = 1U << 6U,   /* with text that is neither */
    USE_COMPARED_TO_NUMBER = 1U << 7U, /* as a number */
    USE_ABSOLUTE = 1U << 8U,           /* a path in it must be absolute */
    USE_STORED = 1U << 9U,             /* it goes into a resource's state */
    USE_UNSEEN = 1U << 10U,            /* by code that is not in the tree */
    USE_QUANTITY = 1U << 16U,          /* as a provider's number, which is seldom only 1 or 0 */
    DEEP_USES = ((1U << 11U) - 1) | USE_QUANTITY,
    /* These show the shape of the value itself. */
    AS_SCALAR = 1U << 11U,
    AS_LIST = 1U << 12U,
    AS_MAP = 1U << 13U,
    AS_WHOLE = 1U << 14U,   /* a map that is used other than by literal keys */
    AS_OPTIONAL = 1U << 15U /* under a key that may be absent */
} UseFlag;

typedef struct Use Use;

typedef struct KeyUse {
    Str key;
    const Use *use;
} KeyUse;

struct Use {
    uint32_t flags;
    uint16_t key_count;
    uint8_t depth;
    const Use *item; /* of every item */
    const KeyUse *keys;
    const Schema *schema; /* an object's: each key is used as that field */
};

static inline unsigned use_flags(const Use *use) {
    return use ? use->flags : 0;
}

static inline bool use_has(const Use *use, unsigned flags) {
    return (use_flags(use) & flags) != 0;
}

const Use *use_with(Arena *arena, const Use *use, unsigned flags);
/* Drops flags at every depth. */
const Use *use_without(Arena *arena, const Use *use, unsigned flags);
const Use *use_join(Arena *arena, const Use *a, const Use *b);
/* The flags at every depth, gathered. */
unsigned use_flatten(const Use *use);
/* `deep` holds for every string in it. */
const Use *use_of_schema(Arena *arena, const Schema *schema, unsigned deep);

/* From the use of a part to the use of what holds it... */
const Use *use_around_item(Arena *arena, const Use *item, unsigned shape);
const Use *use_around_key(Arena *arena, Str key, const Use *value);
/* ...and back. */
const Use *use_of_item(Arena *arena, const Use *collection);
const Use *use_of_key(Arena *arena, const Use *map, Str key);

#endif
