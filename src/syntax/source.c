#include "syntax/source.h"

#include <stdlib.h>

enum { EXCERPT_REACH = 160 };

static bool continues_character(char byte) {
    return ((unsigned char)byte & 0xC0U) == 0x80U;
}

uint32_t source_line(Arena *arena, Source *source, uint32_t offset) {
    if (!source->line_starts.count) {
        Str rest = source->text;
        do {
            VECTOR_PUSH(arena, source->line_starts, (uint32_t)(source->text.size - rest.size));
            str_cut(&rest, '\n');
        } while (rest.size);
    }
    size_t low = 0;
    size_t high = source->line_starts.count;
    while (high - low > 1) {
        size_t middle = low + (high - low) / 2;
        *(source->line_starts.items[middle] <= offset ? &low : &high) = middle;
    }
    return (uint32_t)low + 1;
}

static uint32_t column_of(Source *source, uint32_t line_start, uint32_t line_end, uint32_t offset) {
    uint32_t at = source->last_offset;
    uint32_t column = source->last_column;
    if (at <= line_start || at > line_end) {
        at = line_start;
        column = 1;
    }
    for (; at < offset; at++) {
        column += !continues_character(source->text.data[at]);
    }
    for (; at > offset; at--) {
        column -= !continues_character(source->text.data[at - 1]);
    }
    source->last_offset = offset;
    source->last_column = column;
    return column;
}

Diagnostic source_diagnostic(Arena *arena, Source *source, uint32_t offset) {
    Diagnostic diagnostic = {.path = source->path};
    Str text = source->text;
    if (offset == NOWHERE || !text.size) {
        return diagnostic;
    }
    diagnostic.line = source_line(arena, source, offset);
    uint32_t start = source->line_starts.items[diagnostic.line - 1];
    uint32_t end = diagnostic.line < source->line_starts.count
                       ? source->line_starts.items[diagnostic.line]
                       : (uint32_t)text.size;
    end -= end > start && text.data[end - 1] == '\n';
    end -= end > start && text.data[end - 1] == '\r';
    offset = offset < end ? offset : end;
    diagnostic.column = column_of(source, start, end, offset);

    if (offset - start > EXCERPT_REACH) {
        for (start = offset - EXCERPT_REACH;
             start < offset && continues_character(text.data[start]);) {
            start++;
        }
    }
    if (end - offset > EXCERPT_REACH) {
        for (end = offset + EXCERPT_REACH; end > offset && continues_character(text.data[end]);) {
            end--;
        }
    }
    diagnostic.excerpt = str_slice(text, start, end);
    diagnostic.caret = offset - start;
    return diagnostic;
}

static int compare_places(const void *left, const void *right) {
    const Diagnostic *a = left;
    const Diagnostic *b = right;
    int order = str_compare(a->path, b->path);
    order = order ? order : (a->line > b->line) - (a->line < b->line);
    order = order ? order : (a->column > b->column) - (a->column < b->column);
    return order ? order : str_compare(a->message, b->message);
}

void diagnostics_sort(Diagnostics *diagnostics) {
    if (diagnostics->count > 1) {
        qsort(diagnostics->items, diagnostics->count, sizeof(Diagnostic), compare_places);
    }
}
