/* Which lines differ between two texts. */
#ifndef REPORT_LINE_DIFF_H
#define REPORT_LINE_DIFF_H

#include "base/str.h"

#include <stdint.h>

typedef struct Lines {
    const char *text;
    uint32_t *starts; /* one more than there are lines */
    bool *changed;    /* not matched with a line of the other text */
    size_t count;
} Lines;

/* The lines that are not changed are the same in both, in order. Takes linear time, and finds
 * the fewest changes unless there are hundreds among lines that both texts have. */
void line_diff(Arena *arena, Str before, Str after, Lines *old_lines, Lines *new_lines);

/* With its newline, if it has one. */
static inline Str line_at(const Lines *lines, size_t index) {
    return (Str){lines->text + lines->starts[index],
                 lines->starts[index + 1] - lines->starts[index]};
}

#endif
