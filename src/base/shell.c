/* Quotes words for a POSIX shell. */
#include "base/shell.h"

#include <ctype.h>

static bool is_plain(Str word) {
    for (size_t i = 0; i < word.size; i++) {
        char c = word.data[i];
        bool is_harmless_mark = c != '\0' && strchr("_-./:@+,", c);
        if (!isalnum((unsigned char)c) && !is_harmless_mark) {
            return false;
        }
    }
    return word.size > 0;
}

Str shell_quote(Arena *arena, Str word) {
    if (is_plain(word)) {
        return word;
    }
    /* Nothing escapes within single quotes, so it's becomes 'it'\''s'. */
    Str inside = str_replace(arena, word, STR("'"), STR("'\\''"));
    return str_format(arena, "'%.*s'", STR_ARG(inside));
}
