/* Text that grows at its end, in an arena. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include "base/str.h"

typedef struct Buffer {
    Arena *arena;
    char *data;
    size_t size;
    size_t capacity;
} Buffer;

Buffer buffer_new(Arena *arena, size_t expected_size);
void buffer_reserve(Buffer *buffer, size_t more);
void buffer_repeat(Buffer *buffer, char c, size_t count);
void buffer_format(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);
/* The contents, followed by a NUL. */
Str buffer_text(Buffer *buffer);

static inline void buffer_add(Buffer *buffer, Str text) {
    if (text.size > buffer->capacity - buffer->size) {
        buffer_reserve(buffer, text.size);
    }
    if (text.size) {
        memcpy(buffer->data + buffer->size, text.data, text.size);
        buffer->size += text.size;
    }
}

static inline void buffer_add_char(Buffer *buffer, char c) {
    buffer_add(buffer, (Str){&c, 1});
}

#endif
