/* Prints numbered pieces in the order of their numbers, whichever thread finishes first. */
#ifndef CLI_ORDERED_H
#define CLI_ORDERED_H

#include "base/str.h"

#include <pthread.h>
#include <stdio.h>

typedef struct HeldPiece {
    char *data; /* NULL until it arrives */
    size_t size;
} HeldPiece;

typedef struct OrderedOutput {
    pthread_mutex_t mutex;
    FILE *stream;
    HeldPiece *pieces;
    size_t count;
    size_t next;
} OrderedOutput;

OrderedOutput ordered_new(Arena *arena, FILE *stream, size_t count);
/* Each number must come once. A piece that is early is copied; if there is no memory for
 * that, this returns false, and the number is still to come. */
bool ordered_put(OrderedOutput *output, size_t number, Str text);

#endif
