/* An arena takes chunks from malloc, and cuts pieces from the newest one. */
#include "base/arena.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* With 0, each piece is allocated alone, so that a sanitizer sees its bounds. */
#if !defined(ARENA_CHUNK_SIZE) && defined(__SANITIZE_ADDRESS__)
#define ARENA_CHUNK_SIZE 0
#elif !defined(ARENA_CHUNK_SIZE)
#define ARENA_CHUNK_SIZE (96 * 1024)
#endif

enum { CHUNK_SIZE = ARENA_CHUNK_SIZE, OWN_CHUNK_FROM = CHUNK_SIZE / 4, MOST_SPARE_CHUNKS = 128 };

struct ArenaChunk {
    ArenaChunk *next;
    size_t size;
    char bytes[];
};

void exit_for_lack_of_memory(void) {
    fputs("tfupgrade: error: out of memory\n", stderr);
    _Exit(2);
}

void arena_give_up(Arena *arena) {
    if (arena->on_exhausted) {
        longjmp(*arena->on_exhausted, 1);
    }
    exit_for_lack_of_memory();
}

static char *add_chunk(Arena *arena, size_t size) {
    ArenaChunk *chunk = NULL;
    if (size == CHUNK_SIZE && arena->spare) {
        chunk = arena->spare;
        arena->spare = chunk->next;
    } else {
        chunk = malloc(sizeof *chunk + size);
    }
    if (!chunk) {
        arena_give_up(arena);
    }
    chunk->size = size;
    chunk->next = arena->chunks;
    arena->chunks = chunk;
    return chunk->bytes;
}

void *arena_alloc_elsewhere(Arena *arena, size_t size) {
    /* A large piece gets a chunk to itself, so that the rest of the current one is not wasted. */
    if (size >= OWN_CHUNK_FROM) {
        return add_chunk(arena, size);
    }
    arena->next = add_chunk(arena, CHUNK_SIZE);
    arena->left = CHUNK_SIZE;
    return arena_alloc_raw(arena, size);
}

void *arena_alloc(Arena *arena, size_t size) {
    return memset(arena_alloc_raw(arena, size), 0, size);
}

void *arena_grow(Arena *arena, void *old, size_t old_size, size_t new_size) {
    void *grown = arena_alloc_raw(arena, new_size);
    if (old_size) {
        memcpy(grown, old, old_size);
    }
    return grown;
}

static void free_chunks(ArenaChunk *chunk) {
    while (chunk) {
        ArenaChunk *next = chunk->next;
        free(chunk);
        chunk = next;
    }
}

void arena_reset(Arena *arena) {
    size_t kept = 0;
    while (arena->chunks) {
        ArenaChunk *chunk = arena->chunks;
        arena->chunks = chunk->next;
        if (chunk->size == CHUNK_SIZE && kept < MOST_SPARE_CHUNKS) {
            kept++;
            chunk->next = arena->spare;
            arena->spare = chunk;
        } else {
            free(chunk);
        }
    }
    arena->next = NULL;
    arena->left = 0;
    arena->cache = NULL;
}

void arena_free(Arena *arena) {
    free_chunks(arena->chunks);
    free_chunks(arena->spare);
    *arena = (Arena){0};
}
