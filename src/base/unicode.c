/* Nearly all input is ASCII, so each function settles that case before it asks ICU. */
#include "base/unicode.h"

#include "base/grapheme_rules.h"

#include <unicode/ubrk.h>
#include <unicode/uchar.h>
#include <unicode/unorm2.h>
#include <unicode/ustring.h>
#include <unicode/utext.h>
#include <unicode/utf8.h>

enum { REPLACEMENT_CHARACTER = 0xFFFD };

/* Many bytes at a time: only a byte outside ASCII has its high bit set. */
static size_t skip_ascii(Str text, size_t at) {
    const uint64_t high_bits = 0x8080808080808080U;
    for (uint64_t words[4]; at + sizeof words <= text.size; at += sizeof words) {
        memcpy(words, text.data + at, sizeof words);
        if ((words[0] | words[1] | words[2] | words[3]) & high_bits) {
            break;
        }
    }
    while (at < text.size && U8_IS_SINGLE(text.data[at])) {
        at++;
    }
    return at;
}

bool unicode_is_ascii(Str text) {
    return skip_ascii(text, 0) == text.size;
}

int32_t unicode_next(Str text, size_t *at) {
    const uint8_t *bytes = (const uint8_t *)text.data + *at;
    int32_t available = (int32_t)smaller_size(text.size - *at, U8_MAX_LENGTH);
    int32_t used = 0;
    UChar32 code_point = 0;
    U8_NEXT(bytes, used, available, code_point);
    *at += (size_t)used;
    return code_point;
}

size_t unicode_find_invalid(Str text) {
    for (size_t at = skip_ascii(text, 0); at < text.size; at = skip_ascii(text, at)) {
        size_t start = at;
        if (unicode_next(text, &at) < 0) {
            return start;
        }
    }
    return STR_NOT_FOUND;
}

bool unicode_append(Buffer *buffer, uint32_t code_point) {
    if (code_point > UCHAR_MAX_VALUE || U_IS_SURROGATE(code_point)) {
        return false;
    }
    uint8_t bytes[U8_MAX_LENGTH];
    size_t size = 0;
    U8_APPEND_UNSAFE(bytes, size, code_point);
    buffer_add(buffer, (Str){(const char *)bytes, size});
    return true;
}

Str unicode_made_valid(Arena *arena, Str text) {
    Buffer valid = buffer_new(arena, text.size);
    for (size_t at = unicode_find_invalid(text); at != STR_NOT_FOUND;
         at = unicode_find_invalid(text)) {
        buffer_add(&valid, str_slice(text, 0, at));
        unicode_append(&valid, REPLACEMENT_CHARACTER);
        text = str_from(text, at + 1);
    }
    buffer_add(&valid, text);
    return buffer_text(&valid);
}

Str unicode_from_utf_16(Arena *arena, Str bytes) {
    const unsigned char *pairs = (const unsigned char *)bytes.data;
    size_t count = bytes.size / 2;
    UChar *units = arena_alloc_raw(arena, (count + 1) * sizeof(UChar));
    for (size_t i = 0; i < count; i++) {
        units[i] = (UChar)(pairs[2 * i] | (unsigned)pairs[2 * i + 1] << 8U);
    }
    /* A unit takes at most three bytes. */
    size_t room = count * 3 + 1;
    char *text = arena_alloc_raw(arena, room);
    int32_t size = 0;
    UErrorCode status = U_ZERO_ERROR;
    u_strToUTF8WithSub(text, (int32_t)room, &size, units, (int32_t)count, REPLACEMENT_CHARACTER,
                       NULL, &status);
    return (Str){text, (size_t)size};
}

bool unicode_is_invisible(int32_t code_point) {
    return u_iscntrl(code_point);
}

bool unicode_is_letter(int32_t code_point, bool first) {
    return u_hasBinaryProperty(code_point, first ? UCHAR_ID_START : UCHAR_ID_CONTINUE);
}

bool unicode_is_identifier(Str text) {
    static const bool ascii_parts[UINT8_MAX + 1] = {['a' ... 'z'] = true,
                                                    ['A' ... 'Z'] = true,
                                                    ['0' ... '9'] = true,
                                                    ['_'] = true,
                                                    ['-'] = true};
    for (size_t at = 0; at < text.size; at++) {
        if (!ascii_parts[(uint8_t)text.data[at]]) {
            size_t end = at;
            if (!unicode_is_letter(unicode_next(text, &end), at == 0)) {
                return false;
            }
            at = end - 1;
        }
    }
    return text.size > 0 && text.data[0] != '-' && !is_digit(text.data[0]);
}

static UBreakIterator *open_grapheme_breaks(UErrorCode *status) {
#ifdef STATIC_PROGRAM
    /* ICU's data is left out: see icu_no_data.c. */
    return ubrk_openBinaryRules(GRAPHEME_RULES, GRAPHEME_RULES_SIZE, NULL, 0, status);
#else
    /* A shared ICU has its own, and may not be the release that the build saw. */
    return ubrk_open(UBRK_CHARACTER, "", NULL, 0, status);
#endif
}

size_t unicode_grapheme_count(Str text) {
    if (unicode_is_ascii(text)) {
        return text.size;
    }
    UErrorCode status = U_ZERO_ERROR;
    UText *characters = utext_openUTF8(NULL, text.data, (int64_t)text.size, &status);
    UBreakIterator *breaks = open_grapheme_breaks(&status);
    ubrk_setUText(breaks, characters, &status);
    size_t count = 0;
    while (U_SUCCESS(status) && ubrk_next(breaks) != UBRK_DONE) {
        count++;
    }
    ubrk_close(breaks);
    utext_close(characters);
    return count;
}

size_t unicode_columns(Str text) {
    size_t columns = 0;
    for (size_t at = 0; at < text.size;) {
        int32_t code_point = unicode_next(text, &at);
        int32_t width = u_getIntPropertyValue(code_point, UCHAR_EAST_ASIAN_WIDTH);
        if (u_charType(code_point) != U_NON_SPACING_MARK) {
            bool is_wide = width == U_EA_WIDE || width == U_EA_FULLWIDTH;
            columns += is_wide ? 2 : 1;
        }
    }
    return columns;
}

bool unicode_is_nfc(Arena *arena, Str text) {
    if (unicode_is_ascii(text)) {
        return true;
    }
    UErrorCode status = U_ZERO_ERROR;
    int32_t size = (int32_t)text.size;
    UChar *units = ARENA_ARRAY(arena, UChar, text.size + 1);
    u_strFromUTF8(units, size + 1, &size, text.data, size, &status);
    const UNormalizer2 *nfc = unorm2_getNFCInstance(&status);
    return unorm2_isNormalized(nfc, units, size, &status);
}
