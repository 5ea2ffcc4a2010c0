/* The text of a file, and the means to point a message at it. */
#ifndef SYNTAX_SOURCE_H
#define SYNTAX_SOURCE_H

#include "syntax/diagnostic.h"
#include "syntax/landmarks.h"

/* The offset of a message that is about a whole file. */
#define NOWHERE UINT32_MAX

typedef struct Source {
    Str path;
    Str text;
    VECTOR(uint32_t) line_starts; /* filled on first use */
    /* The last place asked for, so that many messages on one long line cost linear time. */
    uint32_t last_offset;
    uint32_t last_column;
    struct SourceOrigin *origin; /* NULL for the user's own text */
} Source;

/* What an earlier stage printed a text from. */
typedef struct SourceOrigin {
    Source source; /* with no text, if the stage made the file from nothing */
    Landmarks landmarks;
    int added_lines; /* at the top, after printing */
} SourceOrigin;

/* These two give the place in the user's input, even if earlier stages have rewritten it. */
uint32_t source_line(Arena *arena, Source *source, uint32_t offset);
/* A diagnostic with its place filled in. */
Diagnostic source_diagnostic(Arena *arena, Source *source, uint32_t offset);
void diagnostics_sort(Diagnostics *diagnostics);

#endif
