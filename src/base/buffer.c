/* A buffer at least doubles when it grows, and always has a spare byte for a NUL. */
#include "base/buffer.h"

Buffer buffer_new(Arena *arena, size_t expected_size) {
    return (Buffer){arena, arena_alloc_raw(arena, expected_size + 1), 0, expected_size};
}

void buffer_reserve(Buffer *buffer, size_t more) {
    if (more > buffer->capacity - buffer->size) {
        buffer->capacity = buffer->capacity * 2 + more;
        buffer->data = arena_grow(buffer->arena, buffer->data, buffer->size, buffer->capacity + 1);
    }
}

void buffer_repeat(Buffer *buffer, char c, size_t count) {
    buffer_reserve(buffer, count);
    memset(buffer->data + buffer->size, c, count);
    buffer->size += count;
}

void buffer_format(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_add(buffer, str_vformat(buffer->arena, format, arguments));
    va_end(arguments);
}

Str buffer_text(Buffer *buffer) {
    buffer->data[buffer->size] = '\0';
    return (Str){buffer->data, buffer->size};
}
