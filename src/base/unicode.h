/* Questions about UTF-8 text. The only user of ICU. */
#ifndef BASE_UNICODE_H
#define BASE_UNICODE_H

#include "base/buffer.h"

#include <stdint.h>

bool unicode_is_ascii(Str text);
/* The offset of the first byte that is not part of valid UTF-8, or STR_NOT_FOUND. */
size_t unicode_find_invalid(Str text);
/* Decodes the character at `*at` and moves past it. Negative for invalid bytes. */
int32_t unicode_next(Str text, size_t *at);
/* False for a surrogate, or a number past the last code point. */
bool unicode_append(Buffer *buffer, uint32_t code_point);
/* A copy in which each byte that is not UTF-8 has become U+FFFD. */
Str unicode_made_valid(Arena *arena, Str text);
/* Little-endian UTF-16 as UTF-8. A stray surrogate becomes U+FFFD, and a stray byte is dropped. */
Str unicode_from_utf_16(Arena *arena, Str bytes);
/* Control, format and separator characters, which a reader cannot see. */
bool unicode_is_invisible(int32_t code_point);
/* Whether a character may start an identifier, or else go on with one. */
bool unicode_is_letter(int32_t code_point, bool first);
/* Whether HCL2 takes `text` as one identifier. */
bool unicode_is_identifier(Str text);
/* User-perceived characters: the columns by which terraform fmt aligns. */
size_t unicode_grapheme_count(Str text);
/* The columns that a terminal gives to visible text. */
size_t unicode_columns(Str text);
bool unicode_is_nfc(Arena *arena, Str text);

#endif
