/* Finds the word that a user probably meant. */
#include "rewrite/rule.h"

#include <ctype.h>

enum { LONGEST_WORD = 32 };

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

static bool same_letter(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* Levenshtein's table, one row at a time: row[j] is the distance from what has been read of `a`
 * to the first j bytes of `b`. */
size_t edit_distance(Str a, Str b) {
    size_t row[LONGEST_WORD + 1];
    b.size = smaller(b.size, LONGEST_WORD);
    for (size_t j = 0; j <= b.size; j++) {
        row[j] = j;
    }
    for (size_t i = 0; i < a.size; i++) {
        size_t diagonal = row[0];
        row[0]++;
        for (size_t j = 1; j <= b.size; j++) {
            size_t by_replacing = diagonal;
            if (!same_letter(a.data[i], b.data[j - 1])) {
                by_replacing++;
            }
            size_t by_adding_or_dropping = smaller(row[j], row[j - 1]) + 1;
            diagonal = row[j];
            row[j] = smaller(by_replacing, by_adding_or_dropping);
        }
    }
    return row[b.size];
}

Str nearest_word(Str word, const char *words) {
    Str rest = str_of(words);
    Str nearest = str_cut(&rest, ' ');
    while (rest.size) {
        Str candidate = str_cut(&rest, ' ');
        if (edit_distance(candidate, word) < edit_distance(nearest, word)) {
            nearest = candidate;
        }
    }
    return nearest;
}

const char *did_you_mean(Rewrite *rw, Str word, const char *words) {
    return str_format(rw->arena, "Did you mean %s?", quoted(rw, nearest_word(word, words))).data;
}
