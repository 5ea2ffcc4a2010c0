#include "base/shell.h"

#include <ctype.h>

Str shell_quote(Arena *arena, Str word) {
    bool plain = word.size > 0;
    for (size_t i = 0; i < word.size; i++) {
        char c = word.data[i];
        plain &= isalnum((unsigned char)c) || (c && strchr("_-./:@+,", c));
    }
    if (plain) {
        return word;
    }
    Str inside = str_replace(arena, word, STR("'"), STR("'\\''"));
    return str_format(arena, "'%.*s'", STR_ARG(inside));
}
