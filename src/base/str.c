/* Comparing, searching and building text. An empty Str's data may be NULL, which the C library's
 * functions do not accept: hence the checks of sizes. */
#include "base/str.h"

#include "base/buffer.h"

#include <stdio.h>

int str_compare(Str a, Str b) {
    size_t shared = smaller_size(a.size, b.size);
    if (shared) {
        int order = memcmp(a.data, b.data, shared);
        if (order) {
            return order;
        }
    }
    if (a.size == b.size) {
        return 0;
    }
    return a.size < b.size ? -1 : 1;
}

size_t str_find(Str text, Str needle) {
    if (!text.size) {
        return STR_NOT_FOUND;
    }
    if (!needle.size) {
        return 0;
    }
    const char *found = memmem(text.data, text.size, needle.data, needle.size);
    if (!found) {
        return STR_NOT_FOUND;
    }
    return (size_t)(found - text.data);
}

bool str_contains(Str text, const char *needle) {
    return str_find(text, str_of(needle)) != STR_NOT_FOUND;
}

/* A space, a line break or the NUL at the end. */
static bool ends_word(char c) {
    return c == '\0' || c == ' ' || c == '\n' || c == '\t';
}

static bool starts_with_word(const char *words, Str word) {
    for (size_t i = 0; i < word.size; i++) {
        if (words[i] != word.data[i] || ends_word(words[i])) {
            return false;
        }
    }
    return ends_word(words[word.size]);
}

/* This is called for most names in the input, so strchr skips to the likely places. */
bool str_among(Str word, const char *words) {
    if (!word.size || ends_word(word.data[0])) {
        return false;
    }
    char first = word.data[0];
    for (const char *at = strchr(words, first); at; at = strchr(at + 1, first)) {
        bool is_start = at == words || ends_word(at[-1]);
        if (is_start && starts_with_word(at, word)) {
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
    Str whole = *text;
    if (!whole.size) {
        return whole;
    }
    const char *found = memchr(whole.data, separator, whole.size);
    if (!found) {
        *text = str_from(whole, whole.size);
        return whole;
    }
    size_t at = (size_t)(found - whole.data);
    *text = str_from(whole, at + 1);
    return str_slice(whole, 0, at);
}

Str str_copy(Arena *arena, Str text) {
    char *copy = arena_grow(arena, (void *)text.data, text.size, text.size + 1);
    copy[text.size] = '\0';
    return (Str){copy, text.size};
}

Str str_vformat(Arena *arena, const char *format, va_list arguments) {
    char brief[256]; /* most texts fit, and so are formatted only once */
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(brief, sizeof brief, format, again);
    va_end(again);
    size_t size = length > 0 ? (size_t)length : 0;
    if (size < sizeof brief) {
        return str_copy(arena, (Str){brief, size});
    }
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
    for (size_t at = str_find(text, old); at != STR_NOT_FOUND; at = str_find(text, old)) {
        buffer_add(&out, str_slice(text, 0, at));
        buffer_add(&out, replacement);
        text = str_from(text, at + old.size);
    }
    buffer_add(&out, text);
    return buffer_text(&out);
}
