/* The algorithm of RFC 3174, with its names for the five words. */
#include "base/sha1.h"

#include "base/buffer.h"

#include <stdint.h>

enum { BLOCK_BYTES = 64, LENGTH_BYTES = 8, BLOCK_WORDS = 16, ROUNDS = 80 };

typedef struct Words {
    uint32_t a, b, c, d, e;
} Words;

static uint32_t rotated(uint32_t word, unsigned bits) {
    return word << bits | word >> (32U - bits);
}

static uint32_t mixed(Words now, size_t round) {
    switch (round / 20) {
    case 0:
        return ((now.b & now.c) | (~now.b & now.d)) + 0x5A827999U;
    case 1:
        return (now.b ^ now.c ^ now.d) + 0x6ED9EBA1U;
    case 2:
        return ((now.b & now.c) | (now.b & now.d) | (now.c & now.d)) + 0x8F1BBCDCU;
    default:
        return (now.b ^ now.c ^ now.d) + 0xCA62C1D6U;
    }
}

static Words after_block(Words sum, const char *block) {
    uint32_t input[ROUNDS] = {0};
    for (size_t i = 0; i < BLOCK_BYTES; i++) {
        input[i / 4] = input[i / 4] << 8U | (unsigned char)block[i];
    }
    for (size_t i = BLOCK_WORDS; i < ROUNDS; i++) {
        input[i] = rotated(input[i - 3] ^ input[i - 8] ^ input[i - 14] ^ input[i - 16], 1);
    }
    Words now = sum;
    for (size_t round = 0; round < ROUNDS; round++) {
        uint32_t next = rotated(now.a, 5) + mixed(now, round) + now.e + input[round];
        now = (Words){next, now.a, rotated(now.b, 30), now.c, now.d};
    }
    return (Words){sum.a + now.a, sum.b + now.b, sum.c + now.c, sum.d + now.d, sum.e + now.e};
}

Str sha1_of(Arena *arena, Str text) {
    Buffer padded = buffer_new(arena, text.size + BLOCK_BYTES + LENGTH_BYTES);
    buffer_add(&padded, text);
    buffer_add(&padded, STR("\x80"));
    while ((padded.size + LENGTH_BYTES) % BLOCK_BYTES) {
        buffer_add_char(&padded, '\0');
    }
    uint64_t bits = (uint64_t)text.size * 8;
    for (unsigned left = LENGTH_BYTES; left > 0; left--) {
        buffer_add_char(&padded, (char)(bits >> (8 * (left - 1))));
    }
    Words sum = {0x67452301U, 0xEFCDAB89U, 0x98BADCFEU, 0x10325476U, 0xC3D2E1F0U};
    for (size_t start = 0; start < padded.size; start += BLOCK_BYTES) {
        sum = after_block(sum, padded.data + start);
    }
    return str_format(arena, "%08x%08x%08x%08x%08x", sum.a, sum.b, sum.c, sum.d, sum.e);
}
