/* Measures how far apart two spellings are. */
#include "base/spelling.h"

#include <ctype.h>

enum { LONGEST_WORD = 32, SHORTEST_START = 3 };

static bool same_letter(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* Levenshtein's table, one row at a time: row[j] is the distance from what has been read of `a`
 * to the first j bytes of `b`. */
size_t edit_distance(Str a, Str b) {
    size_t row[LONGEST_WORD + 1];
    b.size = smaller_size(b.size, LONGEST_WORD);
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
            size_t by_adding_or_dropping = smaller_size(row[j], row[j - 1]) + 1;
            diagonal = row[j];
            row[j] = smaller_size(by_replacing, by_adding_or_dropping);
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

Str intended_word(Str word, const char *words) {
    /* Two edits swap a pair of letters, and a long word may have more slips. */
    size_t most_edits = word.size < 4 ? 1 : 2 + word.size / 8;
    Str nearest = nearest_word(word, words);
    if (word.size > 1 && edit_distance(word, nearest) <= most_edits) {
        return nearest;
    }
    for (Str rest = str_of(words); rest.size && word.size >= SHORTEST_START;) {
        Str candidate = str_cut(&rest, ' ');
        bool extends_it = candidate.size >= SHORTEST_START && str_starts(word, candidate);
        if (str_starts(candidate, word) || extends_it) {
            return candidate;
        }
    }
    return STR("");
}
