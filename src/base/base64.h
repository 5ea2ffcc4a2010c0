/* Base64 with padding, as a state holds a provider's private data. */
#ifndef BASE_BASE64_H
#define BASE_BASE64_H

#include "base/str.h"

Str base64_encode(Arena *arena, Str bytes);

#endif
