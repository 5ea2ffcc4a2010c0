/* Open addressing: a key is in the first entry, from that of its hash on, that was free. */
#include "base/map.h"

#include "base/hash.h"

/* A group has several maps for each module, so the key is held in less room than a Str takes. */
struct MapEntry {
    const char *key_data;
    uint32_t key_size;
    uint32_t hash; /* 0 in a free entry */
    void *value;
};

enum { FIRST_CAPACITY = 4 };

/* The best-mixed half of the hash, with a bit set so that it is never 0. */
static uint32_t hash_of(Str key) {
    const uint32_t in_use = 1U << 31U;
    return (uint32_t)(str_hash(key) >> 32U) | in_use;
}

static Str key_of(const MapEntry *entry) {
    return (Str){entry->key_data, entry->key_size};
}

/* The key's entry, or the free one where it belongs. The capacity is a power of two. */
static MapEntry *entry_for(const Map *map, Str key, uint32_t hash) {
    for (size_t at = hash;; at++) {
        MapEntry *entry = &map->entries[at & (map->capacity - 1)];
        if (!entry->hash || (entry->hash == hash && str_equal(key_of(entry), key))) {
            return entry;
        }
    }
}

static void grow(Arena *arena, Map *map) {
    Map grown = {.count = map->count, .capacity = FIRST_CAPACITY};
    if (map->capacity) {
        grown.capacity = map->capacity * 2;
    }
    grown.entries = ARENA_ARRAY(arena, MapEntry, grown.capacity);
    for (size_t i = 0; i < map->capacity; i++) {
        const MapEntry *entry = &map->entries[i];
        if (entry->hash) {
            *entry_for(&grown, key_of(entry), entry->hash) = *entry;
        }
    }
    *map = grown;
}

void *map_get(const Map *map, Str key) {
    if (!map->count) {
        return NULL;
    }
    return entry_for(map, key, hash_of(key))->value;
}

void **map_place(Arena *arena, Map *map, Str key) {
    bool is_three_quarters_full = map->count * 4 >= map->capacity * 3;
    if (is_three_quarters_full) {
        grow(arena, map);
    }
    uint32_t hash = hash_of(key);
    MapEntry *entry = entry_for(map, key, hash);
    if (!entry->hash) {
        *entry = (MapEntry){key.data, (uint32_t)key.size, hash, NULL};
        map->count++;
    }
    return &entry->value;
}
