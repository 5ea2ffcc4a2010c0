/* Misuses an arena on purpose, so that .ci/run can show that AddressSanitizer sees inside one. */
#include "base/arena.h"

#include <string.h>

enum { PIECE_SIZE = 5 };

int main(int argc, char **argv) {
    const char *fault = argc == 2 ? argv[1] : "";
    Arena arena = {0};
    volatile char *piece = arena_alloc(&arena, PIECE_SIZE);
    arena_alloc(&arena, PIECE_SIZE);
    if (strcmp(fault, "heap-buffer-overflow") == 0) {
        piece[PIECE_SIZE] = 1;
    }
    arena_reset(&arena);
    if (strcmp(fault, "heap-use-after-free") == 0) {
        piece[0] = 1;
    }
    arena_free(&arena);
    return 0;
}
