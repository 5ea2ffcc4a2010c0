/* An array that grows at its end, in an arena. A zeroed vector is empty. */
#ifndef BASE_VECTOR_H
#define BASE_VECTOR_H

#include "base/str.h"

#define VECTOR(type)                                                                               \
    struct {                                                                                       \
        type *items;                                                                               \
        size_t count;                                                                              \
        size_t capacity;                                                                           \
    }

/* For VECTOR_PUSH: the items, moved if need be to where there is room for one more. */
static inline void *vector_room(Arena *arena, void *items, size_t count, size_t *capacity,
                                size_t item_size) {
    if (count < *capacity) {
        return items;
    }
    *capacity = count ? count * 2 : 2;
    return arena_grow(arena, items, count * item_size, *capacity * item_size);
}

#define VECTOR_PUSH(arena, vector, ...)                                                            \
    ((vector).items = vector_room((arena), (vector).items, (vector).count, &(vector).capacity,     \
                                  sizeof(__typeof__(*(vector).items))),                            \
     (vector).items[(vector).count] = (__VA_ARGS__), (void)(vector).count++)

/* Gives an empty vector room for just `room` items, where many such vectors would add up. */
#define VECTOR_RESERVE(arena, vector, room)                                                        \
    ((vector).capacity = (room),                                                                   \
     (void)((vector).items = arena_alloc_raw((arena), (vector).capacity *                          \
                                                          sizeof(__typeof__(*(vector).items)))))

/* `item` points at each element in turn. The vector must not grow meanwhile. */
#define FOR_VECTOR(item, vector)                                                                   \
    for (__typeof__(*(vector).items) *item = (vector).items;                                       \
         item && item != (vector).items + (vector).count; item++)

typedef VECTOR(Str) StrVector;

#endif
