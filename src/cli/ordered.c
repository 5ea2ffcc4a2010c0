/* A piece whose turn has come is printed at once, with the held ones that waited for it. */
#include "cli/ordered.h"

#include <stdlib.h>

OrderedOutput ordered_new(Arena *arena, FILE *stream, size_t count) {
    return (OrderedOutput){PTHREAD_MUTEX_INITIALIZER, stream, ARENA_ARRAY(arena, HeldPiece, count),
                           count, 0};
}

static void hold(HeldPiece *piece, Str text) {
    char *copy = malloc(text.size + 1);
    if (!copy) {
        exit_for_lack_of_memory();
    }
    *piece = (HeldPiece){memcpy(copy, text.data, text.size), text.size};
}

void ordered_put(OrderedOutput *output, size_t number, Str text) {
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
        hold(&output->pieces[number], text);
    }
    pthread_mutex_unlock(&output->mutex);
}
