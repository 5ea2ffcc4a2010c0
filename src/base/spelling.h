/* Finds the word that a user probably meant. */
#ifndef BASE_SPELLING_H
#define BASE_SPELLING_H

#include "base/str.h"

/* Ignores case, and all of `b` past 32 bytes. */
size_t edit_distance(Str a, Str b);
/* The one of the space-separated `words` that is fewest edits away. */
Str nearest_word(Str word, const char *words);
/* The one of them that `word` is a slip of the keys for, or the start of. Empty if there is none.
 */
Str intended_word(Str word, const char *words);

#endif
