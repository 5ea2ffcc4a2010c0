/* Turns an offset into the line, column and excerpt that a message shows. */
#include "syntax/source.h"

#include <stdlib.h>

/* The bytes of a long line that are shown on each side of the caret */
enum { EXCERPT_REACH = 160 };

static bool continues_character(char byte) {
    return ((unsigned char)byte & 0xC0U) == 0x80U;
}

static void find_line_starts(Arena *arena, Source *source) {
    if (source->line_starts.count) {
        return;
    }
    Str rest = source->text;
    do {
        VECTOR_PUSH(arena, source->line_starts, (uint32_t)(source->text.size - rest.size));
        str_cut(&rest, '\n');
    } while (rest.size);
}

/* In the source's own text, whatever it was printed from. */
static uint32_t own_line(Arena *arena, Source *source, uint32_t offset) {
    find_line_starts(arena, source);
    size_t low = 0;
    size_t high = source->line_starts.count;
    while (high - low > 1) {
        size_t middle = low + (high - low) / 2;
        if (source->line_starts.items[middle] <= offset) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return (uint32_t)low + 1;
}

/* Without its line break. */
static Str text_of_line(const Source *source, uint32_t line) {
    Str rest = str_from(source->text, source->line_starts.items[line - 1]);
    if (line < source->line_starts.count) {
        rest.size = source->line_starts.items[line] - source->line_starts.items[line - 1];
    }
    if (str_ends(rest, STR("\n"))) {
        rest.size--;
    }
    if (str_ends(rest, STR("\r"))) {
        rest.size--;
    }
    return rest;
}

static uint32_t column_of(Source *source, uint32_t line_start, uint32_t line_end, uint32_t offset) {
    uint32_t at = source->last_offset;
    uint32_t column = source->last_column;
    if (at <= line_start || at > line_end) {
        at = line_start;
        column = 1;
    }
    for (; at < offset; at++) {
        if (!continues_character(source->text.data[at])) {
            column++;
        }
    }
    for (; at > offset; at--) {
        if (!continues_character(source->text.data[at - 1])) {
            column--;
        }
    }
    source->last_offset = offset;
    source->last_column = column;
    return column;
}

/* Cuts a long line down to the whole characters around the caret. */
static void set_excerpt(Diagnostic *diagnostic, Str line, size_t caret) {
    size_t start = 0;
    if (caret > EXCERPT_REACH) {
        start = caret - EXCERPT_REACH;
        while (start < caret && continues_character(line.data[start])) {
            start++;
        }
    }
    size_t end = line.size;
    if (end - caret > EXCERPT_REACH) {
        end = caret + EXCERPT_REACH;
        while (end > caret && continues_character(line.data[end])) {
            end--;
        }
    }
    diagnostic->excerpt = str_slice(line, start, end);
    diagnostic->caret = (uint32_t)(caret - start);
}

/* What follows an offset on its line, as far as an excerpt reaches. */
static Str line_from(Str text, size_t offset) {
    if (offset >= text.size) {
        return STR("");
    }
    Str rest = str_from(text, offset);
    if (rest.size > EXCERPT_REACH) {
        rest.size = EXCERPT_REACH;
    }
    return str_cut(&rest, '\n');
}

/* A landmark is where an item starts. If the word at `offset` is further along that line, as
 * "swift" is in backend = "swift", it is the better place for a caret. */
static uint32_t find_same_word(const Source *source, uint32_t offset, uint32_t from) {
    Str nearby = line_from(source->text, offset);
    Str word = str_trim(str_cut(&nearby, ' '));
    if (!word.size) {
        return from;
    }
    size_t found = str_find(line_from(source->origin->source.text, from), word);
    return found == STR_NOT_FOUND ? from : from + (uint32_t)found;
}

/* The offset in the origin that stands for one in a text which an earlier stage printed. */
static uint32_t offset_in_origin(Arena *arena, Source *source, uint32_t offset) {
    SourceOrigin *origin = source->origin;
    if (offset == NOWHERE || !origin->source.text.size) {
        return NOWHERE;
    }
    int64_t printed_line = (int64_t)own_line(arena, source, offset) - origin->added_lines;
    if (printed_line < 1) {
        return 0;
    }
    Landmark mark = landmark_for(&origin->landmarks, (uint32_t)printed_line);
    if (mark.line == printed_line) {
        return find_same_word(source, offset, mark.offset);
    }
    /* The lines between landmarks, such as a heredoc's, were copied one for one. */
    size_t line = own_line(arena, &origin->source, mark.offset) + (size_t)printed_line - mark.line;
    if (line > origin->source.line_starts.count) {
        return mark.offset;
    }
    Str text = text_of_line(&origin->source, (uint32_t)line);
    return (uint32_t)(str_trim(text).data - origin->source.text.data);
}

Diagnostic source_diagnostic(Arena *arena, Source *source, uint32_t offset) {
    if (source->origin) {
        return source_diagnostic(arena, &source->origin->source,
                                 offset_in_origin(arena, source, offset));
    }
    Diagnostic diagnostic = {.path = source->path};
    if (offset == NOWHERE || !source->text.size) {
        return diagnostic;
    }
    diagnostic.line = own_line(arena, source, offset);
    Str line = text_of_line(source, diagnostic.line);
    uint32_t start = source->line_starts.items[diagnostic.line - 1];
    uint32_t end = start + (uint32_t)line.size;
    if (offset > end) {
        offset = end;
    }
    diagnostic.column = column_of(source, start, end, offset);
    set_excerpt(&diagnostic, line, offset - start);
    return diagnostic;
}

uint32_t source_line(Arena *arena, Source *source, uint32_t offset) {
    return source_diagnostic(arena, source, offset).line;
}

static int compare_places(const void *left, const void *right) {
    const Diagnostic *a = left;
    const Diagnostic *b = right;
    if (!str_equal(a->path, b->path)) {
        return str_compare(a->path, b->path);
    }
    if (a->line != b->line) {
        return a->line < b->line ? -1 : 1;
    }
    if (a->column != b->column) {
        return a->column < b->column ? -1 : 1;
    }
    return str_compare(a->message, b->message);
}

void diagnostics_sort(Diagnostics *diagnostics) {
    if (diagnostics->count > 1) {
        qsort(diagnostics->items, diagnostics->count, sizeof(Diagnostic), compare_places);
    }
}
