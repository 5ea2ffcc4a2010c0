/* Memory that is handed out piece by piece and given back all at once. */
#ifndef BASE_ARENA_H
#define BASE_ARENA_H

#include <setjmp.h>
#include <stddef.h>

typedef struct ArenaChunk ArenaChunk;

/* Memory that one arena has handed out. */
typedef struct ArenaSpan {
    char *start;
    size_t size;
} ArenaSpan;

/* A zeroed Arena is ready for use. */
typedef struct Arena {
    ArenaChunk *chunks;
    size_t chunk_count;
    ArenaChunk *spare;
    ArenaChunk *borrowed; /* see arena_lend */
    struct Arena *inner;
    char *start; /* of the chunk that pieces are cut from */
    char *next;
    size_t left;
    /* For a user's index of the pieces that it may use again. A reset forgets it with them. */
    void *cache;
    /* Where to jump when memory runs out. Without it the program ends with status 2. */
    jmp_buf *on_exhausted;
} Arena;

/* None of these returns NULL. Only arena_alloc clears the memory. */
void *arena_alloc(Arena *arena, size_t size);
void *arena_grow(Arena *arena, void *old, size_t old_size, size_t new_size);

_Noreturn void exit_for_lack_of_memory(void);
/* Jumps to `on_exhausted`, or else exits, as when memory runs out. */
_Noreturn void arena_give_up(Arena *arena);

/* For a piece that the current chunk has no room for. */
void *arena_alloc_elsewhere(Arena *arena, size_t size);

static inline void *arena_alloc_raw(Arena *arena, size_t size) {
    if (size >= arena->left) {
        return arena_alloc_elsewhere(arena, size);
    }
    /* Rounded up, so that the next piece can hold pointers too. */
    size_t aligned = (size + sizeof(void *) - 1) & ~(sizeof(void *) - 1);
    char *piece = arena->next;
    arena->next += aligned;
    arena->left -= aligned;
    return piece;
}

/* An arena for pieces that can be given back before the rest, with arena_free. Otherwise they go
 * when `arena` is reset. */
Arena *arena_inner(Arena *arena);

/* What was handed out since `next` was `mark`, or as much of it as lies in one stretch. */
ArenaSpan arena_used_since(const Arena *arena, const char *mark);
/* Lets the arena use, once, a span of an arena that outlives it and whose contents are dead. */
void arena_lend(Arena *arena, ArenaSpan span);

/* Forgets every allocation, and keeps some memory for the next ones. */
void arena_reset(Arena *arena);
void arena_free(Arena *arena);

#define ARENA_NEW(arena, type) ((type *)arena_alloc((arena), sizeof(type)))
#define ARENA_ARRAY(arena, type, count) ((type *)arena_alloc((arena), sizeof(type) * (count)))

#endif
