/* What becomes of a value: everything that is done with it, wherever it flows. Uses never change
 * once made, and NULL is no use at all.
 *
 *   count = "${var.sizes["web"]}"      var.sizes: a map whose key "web" is used as a number */
#ifndef ANALYZE_USE_H
#define ANALYZE_USE_H

#include "schema/schema.h"

#include <stdint.h>

typedef enum UseFlag {
    /* These hold for every scalar inside the value too. */
    USE_SPELLING = 1U << 0U, /* how it is spelled matters */
    USE_DIGITS = 1U << 1U,   /* a bare bool must arrive as "1" or "0" */
    USE_TEXT = USE_SPELLING | USE_DIGITS,
    USE_BOOL = 1U << 2U,
    USE_NUMBER = 1U << 3U,
    USE_QUANTITY = 1U << 4U,            /* as a provider's number, which is seldom only 1 or 0 */
    USE_STRING = 1U << 5U,              /* only a string will do: it is encoded or searched */
    USE_COMPARED = 1U << 6U,            /* with something that may be a number */
    USE_COMPARED_TO_DIGIT = 1U << 7U,   /* with 1 or 0 */
    USE_COMPARED_TO_WORD = 1U << 8U,    /* with "true" or "false" */
    USE_COMPARED_TO_TEXT = 1U << 9U,    /* with text that is none of these */
    USE_COMPARED_TO_NUMBER = 1U << 10U, /* as a number */
    USE_UNSEEN = 1U << 11U,             /* by code that is not in the tree */
    USE_BESIDE_BARE_BOOL = 1U << 12U,   /* by a lookup() whose default is a bare bool */
    /* Its receiver takes every bool for a bare one, so a computed bool must arrive as a string. */
    USE_BOOLS_APART = 1U << 13U,
    /* These three also hold for the pieces that a text is made of. */
    USE_ABSOLUTE = 1U << 14U, /* a path in it must be absolute */
    USE_STORED = 1U << 15U,   /* it goes into a resource's state, or leaves the tree */
    USE_DECISIVE = 1U << 16U, /* it is compared or encoded, or a change replaces a resource */
    USES_OF_PIECES = USE_ABSOLUTE | USE_STORED | USE_DECISIVE,
    DEEP_USES = (1U << 17U) - 1,
    /* These describe the value itself. */
    AS_SCALAR = 1U << 17U,
    AS_LIST = 1U << 18U,
    AS_MAP = 1U << 19U,
    AS_SOME_SHAPE = AS_SCALAR | AS_LIST | AS_MAP,
    AS_WHOLE = 1U << 20U,    /* a map that is used other than by literal keys */
    AS_OPTIONAL = 1U << 21U, /* under a key that may be absent */
    /* A rule marks a read with these, to convert it once the other rules are done with it. */
    AS_KEPT_BOOLS = 1U << 22U,     /* from a variable that keeps its bools */
    AS_RESOURCE_FLAGS = 1U << 23U, /* from a map or block whose "true" 0.11 read as "1" */
    AS_MARKED = AS_KEPT_BOOLS | AS_RESOURCE_FLAGS,
    /* As a number, where no count of 0 can hide a value that is none. */
    AS_SURE_NUMBER = 1U << 24U,
    AS_UNSEEN_ARGUMENT = 1U << 25U /* it is given, as it is, to a module that is not in the tree */
} UseFlag;

typedef struct Use Use;

typedef struct KeyUse {
    Str key;
    const Use *use;
} KeyUse;

struct Use {
    uint32_t flags;
    uint16_t key_count;
    uint8_t depth;   /* how many collections deep it is */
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

/* A use with nothing but flags. */
const Use *use_of_flags(Arena *arena, unsigned flags);
const Use *use_with(Arena *arena, const Use *use, unsigned flags);
/* Drops flags at every depth, and those that a schema would give. */
const Use *use_without(Arena *arena, const Use *use, unsigned flags);
/* Drops flags from the value itself, and not from its parts. */
const Use *use_without_own(Arena *arena, const Use *use, unsigned flags);
/* Of a value that is put to both uses. */
const Use *use_join(Arena *arena, const Use *a, const Use *b);
/* For a place where 0.12 may turn a bool into "true" by itself, as in c ? true : "none". No reader
 * further on could then tell that it was a bare one. */
const Use *use_before_conversion(Arena *arena, const Use *use);
/* The flags at every depth, gathered. */
unsigned use_flatten(const Use *use);
/* `deep` holds for every string in it. */
const Use *use_of_schema(Arena *arena, const Schema *schema, unsigned deep);

/* From the use of a part to the use of what holds it (`shape` is AS_LIST, AS_MAP or 0)... */
const Use *use_around_item(Arena *arena, const Use *item, unsigned shape);
const Use *use_around_key(Arena *arena, Str key, const Use *value);
/* ...and back. */
const Use *use_of_item(Arena *arena, const Use *collection);
const Use *use_of_key(Arena *arena, const Use *map, Str key);
/* Of the keys that nothing reads by name. */
const Use *use_of_other_keys(Arena *arena, const Use *map);

#endif
