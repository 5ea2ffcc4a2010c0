/* Words of the commands that we print. */
#ifndef BASE_SHELL_H
#define BASE_SHELL_H

#include "base/str.h"

/* `word` as a POSIX shell reads it back, quoted only if it needs to be. */
Str shell_quote(Arena *arena, Str word);

#endif
