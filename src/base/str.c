#include "base/str.h"

#include "base/buffer.h"

#include <stdio.h>

int str_compare(Str a, Str b) {
    size_t shared = a.size < b.size ? a.size : b.size;
    int order = shared ? memcmp(a.data, b.data, shared) : 0;
    return order ? order : (a.size > b.size) - (a.size < b.size);
}

size_t str_find(Str text, Str needle) {
    if (!text.size || !needle.size) {
        return text.size ? 0 : STR_NOT_FOUND;
    }
    const char *found = memmem(text.data, text.size, needle.data, needle.size);
    return found ? (size_t)(found - text.data) : STR_NOT_FOUND;
}

bool str_contains(Str text, const char *needle) {
    return str_find(text, str_of(needle)) != STR_NOT_FOUND;
}

bool str_among(Str word, const char *words) {
    if (!word.size || word.data[0] <= ' ') {
        return false;
    }
    for (const char *at = words; (at = strchr(at, word.data[0])); at++) {
        size_t size = 0;
        while (size < word.size && at[size] > ' ' && at[size] == word.data[size]) {
            size++;
        }
        if (size == word.size && at[size] <= ' ' && (at == words || at[-1] <= ' ')) {
            return true;
        }
    }
    return false;
}

bool str_all_digits(Str text) {
    for (size_t i = 0; i < text.size; i++) {
        if (!is_digit(text.data[i])) {
            return false;
        }
    }
    return text.size > 0;
}

static bool is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

Str str_trim(Str text) {
    while (text.size && is_space(text.data[0])) {
        text = str_from(text, 1);
    }
    while (text.size && is_space(text.data[text.size - 1])) {
        text.size--;
    }
    return text;
}

Str str_cut(Str *text, char separator) {
    const char *found = text->size ? memchr(text->data, separator, text->size) : NULL;
    Str head = {text->data, found ? (size_t)(found - text->data) : text->size};
    *text = str_from(*text, head.size + (found != NULL));
    return head;
}

Str str_copy(Arena *arena, Str text) {
    char *copy = arena_grow(arena, (void *)text.data, text.size, text.size + 1);
    copy[text.size] = '\0';
    return (Str){copy, text.size};
}

Str str_vformat(Arena *arena, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    size_t size = length > 0 ? (size_t)length : 0;
    char *text = arena_alloc(arena, size + 1);
    vsnprintf(text, size + 1, format, arguments);
    return (Str){text, size};
}

Str str_format(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Str text = str_vformat(arena, format, arguments);
    va_end(arguments);
    return text;
}

Str str_replace(Arena *arena, Str text, Str old, Str replacement) {
    Buffer out = buffer_new(arena, text.size);
    for (size_t at; (at = str_find(text, old)) != STR_NOT_FOUND;) {
        buffer_add(&out, str_slice(text, 0, at));
        buffer_add(&out, replacement);
        text = str_from(text, at + old.size);
    }
    buffer_add(&out, text);
    return buffer_text(&out);
}
