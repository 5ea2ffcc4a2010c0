/* A quick hash of text, whose high bits are the best mixed. Not proof against forgery. */
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include "base/str.h"

#include <stdint.h>

/* Journals on disk hold these hashes, so the result must never change. */
static inline uint64_t str_hash(Str text) {
    const uint64_t multiplier = 0x9e3779b97f4a7c15U;
    uint64_t hash = text.size;
    size_t at = 0;
    for (uint64_t word; at + sizeof word <= text.size; at += sizeof word) {
        memcpy(&word, text.data + at, sizeof word);
        hash = (hash ^ word) * multiplier;
        hash ^= hash >> 32U;
    }
    uint64_t tail = 0;
    for (; at < text.size; at++) {
        tail = tail << 8U | (unsigned char)text.data[at];
    }
    hash = (hash ^ tail) * multiplier;
    return (hash ^ hash >> 32U) * multiplier;
}

#endif
