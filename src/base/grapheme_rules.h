/* ICU's compiled rules for the bounds of user-perceived characters. Only static builds have them;
 * save_grapheme_rules.c writes their definition. */
#ifndef BASE_GRAPHEME_RULES_H
#define BASE_GRAPHEME_RULES_H

#include <stdint.h>

extern const uint8_t GRAPHEME_RULES[];
extern const int32_t GRAPHEME_RULES_SIZE;

#endif
