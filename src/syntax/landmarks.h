/* Where the lines of a printed text came from. A later stage reads that text, and its messages
 * must still point into the file that the user has. */
#ifndef SYNTAX_LANDMARKS_H
#define SYNTAX_LANDMARKS_H

#include "base/vector.h"

#include <stdint.h>

typedef struct Landmark {
    uint32_t line;   /* of the printed text, from 1 */
    uint32_t offset; /* in the source, of what starts on that line */
} Landmark;

typedef struct Landmarks {
    VECTOR(Landmark) marks; /* in order, and at most one a line */
    /* How much of the printed text has been looked through, and the line breaks in it */
    size_t counted_bytes;
    uint32_t counted_breaks;
} Landmarks;

/* Notes that what stood at `offset` comes next, after `printed` and `more_breaks` line breaks. */
void landmarks_add(Arena *arena, Landmarks *landmarks, Str printed, unsigned more_breaks,
                   uint32_t offset);
/* Notes that `printed` will lack this start from now on. */
void landmarks_drop_text(Landmarks *landmarks, Str start);
/* The last one on or before the line. The top of one text stands for the top of the other. */
Landmark landmark_for(const Landmarks *landmarks, uint32_t line);

#endif
