/* The providers of several modules, as one list. */
#include "workspace/outcome.h"

static void add_in_order(Arena *arena, ProviderMoves *moves, ProviderMove move) {
    size_t place = 0;
    while (place < moves->count && str_compare(moves->items[place].name, move.name) < 0) {
        place++;
    }
    if (place < moves->count && str_equal(moves->items[place].name, move.name)) {
        return;
    }
    VECTOR_PUSH(arena, *moves, move);
    for (size_t i = moves->count - 1; i > place; i--) {
        moves->items[i] = moves->items[i - 1];
    }
    moves->items[place] = move;
}

bool provider_moves_merge(Arena *arena, ProviderMoves *moves, ProviderMoves more) {
    size_t count_before = moves->count;
    FOR_VECTOR (move, more) {
        add_in_order(arena, moves, *move);
    }
    return moves->count > count_before;
}
