/* A view of bytes that someone else owns. It need not end in NUL. */
#ifndef BASE_STR_H
#define BASE_STR_H

#include "base/arena.h"

#include <stdarg.h>
#include <stdbool.h>
#include <string.h>

typedef struct Str {
    const char *data;
    size_t size;
} Str;

#define STR(literal) ((Str){"" literal, sizeof(literal) - 1})
/* The arguments for a "%.*s" conversion. */
#define STR_ARG(text) (int)(text).size, (text).data ? (text).data : ""
#define STR_NOT_FOUND ((size_t)-1)
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

static inline Str str_of(const char *text) {
    return (Str){text, strlen(text)};
}

static inline bool str_equal(Str a, Str b) {
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

static inline bool str_is(Str text, const char *word) {
    return str_equal(text, str_of(word));
}

static inline Str str_slice(Str text, size_t start, size_t end) {
    if (start == 0) {
        return (Str){text.data, end}; /* `data` may be NULL, to which not even 0 may be added */
    }
    return (Str){text.data + start, end - start};
}

static inline Str str_from(Str text, size_t start) {
    return str_slice(text, start, text.size);
}

static inline bool str_starts(Str text, Str prefix) {
    return text.size >= prefix.size && str_equal(str_slice(text, 0, prefix.size), prefix);
}

static inline bool str_ends(Str text, Str suffix) {
    return text.size >= suffix.size && str_equal(str_from(text, text.size - suffix.size), suffix);
}

/* `text` as it is, if it does not start or end so. */
static inline Str str_without_start(Str text, Str prefix) {
    return str_starts(text, prefix) ? str_from(text, prefix.size) : text;
}

static inline Str str_without_end(Str text, Str suffix) {
    return str_ends(text, suffix) ? str_slice(text, 0, text.size - suffix.size) : text;
}

static inline size_t smaller_size(size_t a, size_t b) {
    return a < b ? a : b;
}

static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

int str_compare(Str a, Str b);
size_t str_find(Str text, Str needle);
bool str_contains(Str text, const char *needle);
/* Whether `word` is one of the space-separated `words`. */
bool str_among(Str word, const char *words);
bool str_all_digits(Str text);
Str str_trim(Str text);
/* Returns what precedes the first `separator` (or everything), and leaves the rest in `text`. */
Str str_cut(Str *text, char separator);

/* These results end in NUL, which their size does not count. */
Str str_copy(Arena *arena, Str text);
Str str_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2);
Str str_vformat(Arena *arena, const char *format, va_list arguments);
Str str_replace(Arena *arena, Str text, Str old, Str replacement);

#endif
