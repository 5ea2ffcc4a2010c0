/* A hash map from text to pointers, in an arena. A zeroed Map is empty. Keys are not copied,
 * and are shorter than 4 GiB. */
#ifndef BASE_MAP_H
#define BASE_MAP_H

#include "base/str.h"

typedef struct MapEntry MapEntry;

typedef struct Map {
    MapEntry *entries;
    size_t count;
    size_t capacity;
} Map;

void *map_get(const Map *map, Str key);
/* The place of the key's value, which holds NULL if the key is new. Valid until the map grows. */
void **map_place(Arena *arena, Map *map, Str key);

static inline void map_set(Arena *arena, Map *map, Str key, void *value) {
    *map_place(arena, map, key) = value;
}

#endif
