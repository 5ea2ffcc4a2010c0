#include "workspace/glance.h"

#include "workspace/text.h"

static void free_both(Memory memory) {
    arena_free(memory.arena);
    arena_free(memory.scratch);
}

void glance_at(Arena *arena, Str bytes, Glance *glance, void *result) {
    jmp_buf exhausted;
    Arena *trees = ARENA_ARRAY(arena, Arena, 2);
    Memory memory = {&trees[0], &trees[1]};
    trees[0].on_exhausted = trees[1].on_exhausted = &exhausted;
    if (setjmp(exhausted)) {
        /* A link that went unseen would split a group, so the caller must hear of it. */
        free_both(memory);
        arena_give_up(arena);
    }
    glance(arena, memory, text_with_lf(memory.arena, text_of_bytes(memory.arena, bytes)), result);
    free_both(memory);
}
