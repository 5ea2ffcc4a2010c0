/* Adds colour to text, wraps it, and spells out what a reader could not see. */
#include "report/pen.h"

#include "base/unicode.h"

enum { COLUMNS = 80, LAST_ASCII = 0x7f, LAST_OF_FOUR_DIGITS = 0xffff };

Pen pen_new(Arena *arena, bool color) {
    return (Pen){buffer_new(arena, 1024), color};
}

void add_visibly(Buffer *out, Str text) {
    size_t plain = 0; /* where the text starts that needs no escape and is not added yet */
    for (size_t at = 0; at < text.size;) {
        char c = text.data[at];
        if ((c >= ' ' && c <= '~') || c == '\t') {
            at++;
            continue;
        }
        size_t start = at;
        int32_t code_point = unicode_next(text, &at);
        if (code_point >= 0 && !unicode_is_invisible(code_point)) {
            continue;
        }
        buffer_add(out, str_slice(text, plain, start));
        if (code_point <= LAST_ASCII) { /* or negative, for an invalid byte */
            buffer_format(out, "\\x%02x", (unsigned char)c);
            at = start + 1;
        } else if (code_point <= LAST_OF_FOUR_DIGITS) {
            buffer_format(out, "\\u%04x", (unsigned)code_point);
        } else {
            buffer_format(out, "\\U%08x", (unsigned)code_point);
        }
        plain = at;
    }
    buffer_add(out, str_from(text, plain));
}

void pen_add(Pen *pen, Color color, Str text) {
    static const char *const CODES[] = {
        [COLOR_BOLD] = "\033[1m",   [COLOR_DIM] = "\033[2m",     [COLOR_RED] = "\033[31m",
        [COLOR_GREEN] = "\033[32m", [COLOR_YELLOW] = "\033[33m", [COLOR_MAGENTA] = "\033[35m",
        [COLOR_CYAN] = "\033[36m"};
    bool colored = pen->color && color != COLOR_NONE;
    if (colored) {
        buffer_add(&pen->out, str_of(CODES[color]));
    }
    add_visibly(&pen->out, text);
    if (colored) {
        buffer_add(&pen->out, STR("\033[0m"));
    }
}

void pen_format(Pen *pen, Color color, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    pen_add(pen, color, str_vformat(pen->out.arena, format, arguments));
    va_end(arguments);
}

void pen_newline(Pen *pen) {
    buffer_add_char(&pen->out, '\n');
}

void pen_paragraph(Pen *pen, Str lead, Str text) {
    buffer_add(&pen->out, lead);
    for (size_t column = lead.size; text.size;) {
        Str word = str_cut(&text, ' ');
        bool is_first_word = column == lead.size;
        if (!is_first_word && column + 1 + word.size > COLUMNS) {
            pen_newline(pen);
            buffer_repeat(&pen->out, ' ', lead.size);
            column = lead.size;
        } else if (!is_first_word) {
            buffer_add_char(&pen->out, ' ');
            column++;
        }
        pen_add(pen, COLOR_NONE, word);
        column += word.size;
    }
    pen_newline(pen);
}

void pen_flush(Pen *pen, FILE *stream) {
    fwrite(pen->out.data, 1, pen->out.size, stream);
    pen->out.size = 0;
}
