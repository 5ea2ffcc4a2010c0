/* SHA-1, to recognise a text that an old provider stored as its hash. It protects nothing. */
#ifndef BASE_SHA1_H
#define BASE_SHA1_H

#include "base/str.h"

/* In lower-case hexadecimal. */
Str sha1_of(Arena *arena, Str text);

#endif
