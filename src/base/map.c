#include "base/map.h"

#include "base/hash.h"

struct MapEntry {
    Str key;
    uint64_t hash; /* 0 in a free entry */
    void *value;
};

static uint64_t hash_of(Str key) {
    return str_hash(key) >> 32U | 1ULL << 63U;
}

static MapEntry *entry_for(const Map *map, Str key, uint64_t hash) {
    for (size_t at = hash;; at++) {
        MapEntry *entry = &map->entries[at & (map->capacity - 1)];
        if (!entry->hash || (entry->hash == hash && str_equal(entry->key, key))) {
            return entry;
        }
    }
}

static void grow(Arena *arena, Map *map) {
    Map grown = {.count = map->count, .capacity = map->capacity ? map->capacity * 2 : 8};
    grown.entries = ARENA_ARRAY(arena, MapEntry, grown.capacity);
    for (size_t i = 0; i < map->capacity; i++) {
        const MapEntry *entry = &map->entries[i];
        if (entry->hash) {
            *entry_for(&grown, entry->key, entry->hash) = *entry;
        }
    }
    *map = grown;
}

void *map_get(const Map *map, Str key) {
    return map->count ? entry_for(map, key, hash_of(key))->value : NULL;
}

void **map_place(Arena *arena, Map *map, Str key) {
    if (map->count * 4 >= map->capacity * 3) {
        grow(arena, map);
    }
    uint64_t hash = hash_of(key);
    MapEntry *entry = entry_for(map, key, hash);
    if (!entry->hash) {
        *entry = (MapEntry){key, hash, NULL};
        map->count++;
    }
    return &entry->value;
}
