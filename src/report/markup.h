/* Markdown in which the user's text stays text: no emphasis, link, tag or mention comes of it. */
#ifndef REPORT_MARKUP_H
#define REPORT_MARKUP_H

#include "base/str.h"

/* A code span. */
Str markup_code(Arena *arena, Str text);
/* A sentence, with each quotation and each word that is not plain as a code span. */
Str markup_prose(Arena *arena, Str text);
/* A line that opens and closes a block of `code`. */
Str markup_fence(Arena *arena, Str code);

#endif
