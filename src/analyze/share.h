/* Types and uses never change, so equal ones can be one piece of memory. Each arena remembers
 * those that were made lately, in small tables where a new entry pushes out an old one. That finds
 * the common ones at a fixed cost; nothing may rely on two equal ones being the same pointer. */
#ifndef ANALYZE_SHARE_H
#define ANALYZE_SHARE_H

#include "base/str.h"

#include <stdint.h>

enum { RECENT_BITS = 8, RECENT_ENTRIES = 1 << RECENT_BITS };

typedef struct Recent {
    const struct Type *types[RECENT_ENTRIES];
    const struct Type *literals[RECENT_ENTRIES]; /* by their text */
    const struct Type *holders[RECENT_ENTRIES];  /* by their values or fields */
    const struct Use *uses[RECENT_ENTRIES];
    const struct Use *key_uses[RECENT_ENTRIES]; /* by their one key */
} Recent;

static inline Recent *recent_in(Arena *arena) {
    if (!arena->cache) {
        arena->cache = ARENA_NEW(arena, Recent);
    }
    return arena->cache;
}

/* Adds a word to a hash. */
static inline uint64_t recent_mix(uint64_t hash, uint64_t word) {
    const uint64_t golden_ratio = 0x9e3779b97f4a7c15U;
    return (hash ^ word) * golden_ratio;
}

/* The place in a table for a hash, whose high bits are the best mixed. */
static inline size_t recent_place(uint64_t hash) {
    return (size_t)(hash >> (64U - RECENT_BITS));
}

/* The commonest tables give each hash a pair of places, or two types that are in constant use and
 * share a place would push each other out for ever. */
enum { PAIR = 2 };

static inline const struct Type **recent_pair(const struct Type **table, uint64_t hash) {
    return &table[recent_place(hash) / PAIR * PAIR];
}

static inline const struct Type *recent_add(const struct Type **pair, const struct Type *type) {
    pair[1] = pair[0];
    pair[0] = type;
    return type;
}

#endif
