/* RFC 4648: every three bytes become four digits. */
#include "base/base64.h"

#include "base/buffer.h"

Str base64_encode(Arena *arena, Str bytes) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    Buffer text = buffer_new(arena, bytes.size * 2);
    for (size_t start = 0; start < bytes.size; start += 3) {
        size_t count = smaller_size(bytes.size - start, 3);
        unsigned group = 0;
        for (size_t i = 0; i < count; i++) {
            group |= (unsigned)(unsigned char)bytes.data[start + i] << (16 - 8 * i);
        }
        for (size_t i = 0; i <= count; i++) {
            buffer_add_char(&text, DIGITS[(group >> (18 - 6 * i)) & 63U]);
        }
        buffer_repeat(&text, '=', 3 - count);
    }
    return buffer_text(&text);
}
