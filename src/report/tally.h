/* Distinct texts in the order in which they first came, each with the places that it came from. */
#ifndef REPORT_TALLY_H
#define REPORT_TALLY_H

#include "base/map.h"
#include "base/vector.h"

typedef struct Tallied {
    Str text;
    StrVector places;
    const void *first; /* what the text stood for when it first came */
} Tallied;

typedef struct Tally {
    VECTOR(Tallied *) lines;
    Map by_text;
} Tally;

/* `place` may be empty, and `origin` NULL. Nothing is copied. */
Tallied *tally_add(Arena *arena, Tally *tally, Str text, Str place, const void *origin);

#endif
