/* Parses patterns. The same few come up in every group, so their trees are kept for the process. */
#include "rewrite/pattern.h"

#include "base/map.h"
#include "schema/functions.h"
#include "syntax/tree/walk.h"

#include <pthread.h>

/* Patterns that hold the user's names have no end, so only so many are kept. */
enum { MOST_KEPT = 1024, LONGEST_KEPT = 256 };

static struct {
    pthread_mutex_t lock;
    Arena arena;
    Arena scratch;
    Map trees;
    jmp_buf out_of_memory;
} kept = {.lock = PTHREAD_MUTEX_INITIALIZER};

/* `pattern` must outlive the tree. */
static Node *parse_pattern(Memory memory, Str pattern) {
    Node *tree = parse_expression(memory, pattern, &(Node){0});
    FOR_TREE (node, tree) {
        if (node->kind == NODE_CALL) {
            node->function = function_find(node->text);
        }
    }
    return tree;
}

/* For the holder of the lock. NULL also if there is no room to keep it. */
static const Node *find_or_parse(Str pattern, bool must_keep) {
    Node *tree = map_get(&kept.trees, pattern);
    bool has_room = kept.trees.count < MOST_KEPT && pattern.size <= LONGEST_KEPT;
    if (!tree && (must_keep || has_room)) {
        pattern = str_copy(&kept.arena, pattern);
        tree = parse_pattern((Memory){&kept.arena, &kept.scratch}, pattern);
        map_set(&kept.arena, &kept.trees, pattern, tree);
    }
    return tree;
}

/* If memory runs out, it is the caller's group that is refused, and the other threads go on. */
static const Node *kept_tree(Arena *callers_arena, Str pattern, bool must_keep) {
    pthread_mutex_lock(&kept.lock);
    kept.arena.on_exhausted = &kept.out_of_memory;
    kept.scratch.on_exhausted = &kept.out_of_memory;
    if (setjmp(kept.out_of_memory)) {
        pthread_mutex_unlock(&kept.lock);
        arena_give_up(callers_arena);
    }
    const Node *tree = find_or_parse(pattern, must_keep);
    pthread_mutex_unlock(&kept.lock);
    return tree;
}

const Node *constant_pattern_tree(Memory memory, Str pattern) {
    return kept_tree(memory.arena, pattern, true);
}

const Node *pattern_tree(Memory memory, Str pattern) {
    const Node *tree = kept_tree(memory.arena, pattern, false);
    if (!tree) {
        tree = parse_pattern(memory, str_copy(memory.arena, pattern));
    }
    return tree;
}
