/* What all the stored values at one place in a resource have in common. It is made once for a
 * resource, so a question costs the same however many instances there are. */
#ifndef ANALYZE_DIGEST_H
#define ANALYZE_DIGEST_H

#include "analyze/type.h"
#include "base/map.h"
#include "workspace/state/value.h"

/* A zeroed one is of no values. */
typedef struct Digest {
    Shape shape;
    unsigned traits; /* of any text in it, at any depth */
    Str key;         /* secret; in the map that holds it */

    /* Of maps and blocks */
    VECTOR(struct Digest *) members;
    Map members_by_key;
    bool has_dotted_key;

    /* Of lists and sets */
    struct Digest *item; /* NULL if all are empty */
    bool is_set;         /* its items are stored under hashes, and not from 0 up */
    bool has_several;
    bool is_unsorted_as_text;
    bool is_unsorted_as_numbers;
} Digest;

void digest_add(Arena *arena, Digest *digest, const StateValue *value);

/* Whether 0.12 gives each set's elements, which have this schema, in the order that 0.11 did. It
 * sorts strings by their bytes and numbers by size, and orders anything else by its own hashes.
 * `set` may be NULL. */
bool digest_keeps_order(const Digest *set, const Schema *element);

#endif
