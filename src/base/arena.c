/* An arena takes chunks from malloc, and cuts pieces from the newest one. */
#include "base/arena.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* With 0, each piece is allocated alone, so that a sanitizer sees its bounds. */
#if !defined(ARENA_CHUNK_SIZE) && defined(__SANITIZE_ADDRESS__)
#define ARENA_CHUNK_SIZE 0
#elif !defined(ARENA_CHUNK_SIZE)
#define ARENA_CHUNK_SIZE (96 * 1024)
#endif

enum {
    CHUNK_SIZE = ARENA_CHUNK_SIZE,
    OWN_CHUNK_FROM = CHUNK_SIZE / 4,
    MOST_SPARE_CHUNKS = 128,
    LEAST_LENT_SIZE = 1024
};

/* A large arena goes on in chunks that malloc maps one by one, and so hands back to the system when
 * they are freed. Small ones would leave holes that no large piece fits. */
enum { MOST_SMALL_CHUNKS = 256, LARGE_CHUNK_SIZE = 64 * CHUNK_SIZE };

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
    arena->chunk_count++;
    return chunk->bytes;
}

void *arena_alloc_elsewhere(Arena *arena, size_t size) {
    /* A large piece gets a chunk to itself, so that the rest of the current one is not wasted. */
    if (size >= OWN_CHUNK_FROM) {
        return add_chunk(arena, size);
    }
    ArenaChunk *borrowed = arena->borrowed;
    if (borrowed && size < borrowed->size) {
        arena->borrowed = borrowed->next;
        arena->next = borrowed->bytes;
        arena->left = borrowed->size;
    } else {
        size_t chunk_size = arena->chunk_count < MOST_SMALL_CHUNKS ? CHUNK_SIZE : LARGE_CHUNK_SIZE;
        arena->next = add_chunk(arena, chunk_size);
        arena->left = chunk_size;
    }
    arena->start = arena->next;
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

Arena *arena_inner(Arena *arena) {
    if (!arena->inner) {
        arena->inner = ARENA_NEW(arena, Arena);
    }
    arena->inner->on_exhausted = arena->on_exhausted;
    return arena->inner;
}

ArenaSpan arena_used_since(const Arena *arena, const char *mark) {
    if (!arena->start) {
        return (ArenaSpan){0};
    }
    size_t used = (size_t)(arena->next - arena->start);
    size_t before_mark = (uintptr_t)mark - (uintptr_t)arena->start;
    bool is_mark_in_chunk = before_mark <= used;
    if (!is_mark_in_chunk) {
        before_mark = 0;
    }
    return (ArenaSpan){arena->start + before_mark, used - before_mark};
}

void arena_lend(Arena *arena, ArenaSpan span) {
    if (span.size < LEAST_LENT_SIZE) {
        return;
    }
    ArenaChunk *chunk = (void *)span.start;
    chunk->size = span.size - sizeof *chunk;
    chunk->next = arena->borrowed;
    arena->borrowed = chunk;
}

static void free_inner(Arena *arena) {
    if (arena->inner) {
        arena_free(arena->inner);
        arena->inner = NULL;
    }
}

static void free_chunks(ArenaChunk *chunk) {
    while (chunk) {
        ArenaChunk *next = chunk->next;
        free(chunk);
        chunk = next;
    }
}

void arena_reset(Arena *arena) {
    free_inner(arena);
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
    arena->chunk_count = 0;
    arena->start = NULL;
    arena->next = NULL;
    arena->left = 0;
    arena->cache = NULL;
}

void arena_free(Arena *arena) {
    free_inner(arena);
    free_chunks(arena->chunks);
    free_chunks(arena->spare);
    *arena = (Arena){0};
}
