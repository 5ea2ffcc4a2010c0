/* Text for people: in colour if that is wanted, and with nothing that a terminal would obey. */
#ifndef REPORT_PEN_H
#define REPORT_PEN_H

#include "base/buffer.h"

#include <stdio.h>

typedef enum Color {
    COLOR_NONE,
    COLOR_BOLD,
    COLOR_DIM,
    COLOR_RED,
    COLOR_GREEN,
    COLOR_YELLOW,
    COLOR_MAGENTA,
    COLOR_CYAN
} Color;

typedef struct Pen {
    Buffer out;
    bool color;
} Pen;

Pen pen_new(Arena *arena, bool color);
/* Control characters (tabs apart) and invalid bytes are spelled out, as \x1b or \u202e. */
void add_visibly(Buffer *out, Str text);
void pen_add(Pen *pen, Color color, Str text);
void pen_format(Pen *pen, Color color, const char *format, ...) PRINTF_LIKE(3);
void pen_newline(Pen *pen);
/* One paragraph, wrapped to 80 columns, with later lines indented as far as `lead` reaches. */
void pen_paragraph(Pen *pen, Str lead, Str text);
/* Writes what there is, and starts afresh. */
void pen_flush(Pen *pen, FILE *stream);

#endif
