/* A piece whose turn has come is printed at once, with the held ones that waited for it. */
#include "cli/ordered.h"

#include <stdlib.h>

OrderedOutput ordered_new(Arena *arena, FILE *stream, size_t count) {
    return (OrderedOutput){PTHREAD_MUTEX_INITIALIZER, stream, ARENA_ARRAY(arena, HeldPiece, count),
                           count, 0};
}

static bool hold(HeldPiece *piece, Str text) {
    char *copy = malloc(text.size + 1);
    if (!copy) {
        return false;
    }
    *piece = (HeldPiece){memcpy(copy, text.data, text.size), text.size};
    return true;
}

bool ordered_put(OrderedOutput *output, size_t number, Str text) {
    bool is_taken = true;
    pthread_mutex_lock(&output->mutex);
    if (number == output->next) {
        fwrite(text.data, 1, text.size, output->stream);
        output->next++;
        while (output->next < output->count && output->pieces[output->next].data) {
            HeldPiece *piece = &output->pieces[output->next];
            fwrite(piece->data, 1, piece->size, output->stream);
            free(piece->data);
            output->next++;
        }
    } else {
        is_taken = hold(&output->pieces[number], text);
    }
    pthread_mutex_unlock(&output->mutex);
    return is_taken;
}
