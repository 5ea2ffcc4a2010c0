#include "analyze/version.h"

#include <stdint.h>

enum { SEGMENTS = 3, SEGMENT_BITS = 20 };

/* The versions from `low` up to, but not including, `high`. */
typedef struct Range {
    uint64_t low;
    uint64_t high;
} Range;

/* Returns how many segments are written. */
static unsigned read_version(Str text, uint64_t *version) {
    unsigned written = 0;
    text = str_from(text, str_starts(text, STR("v")));
    *version = 0;
    for (unsigned i = 0; i < SEGMENTS; i++) {
        Str digits = str_cut(&text, '.');
        uint64_t segment = 0;
        for (size_t at = 0; at < digits.size && is_digit(digits.data[at]); at++) {
            segment = (segment * 10 + (uint64_t)(digits.data[at] - '0')) % (1U << SEGMENT_BITS);
            written = i + 1;
        }
        *version = *version << SEGMENT_BITS | segment;
    }
    return written;
}

static Range range_of_term(Str term) {
    size_t length = 0;
    while (length < term.size && term.data[length] && strchr("<>=!~", term.data[length])) {
        length++;
    }
    Str sign = str_slice(term, 0, length);
    uint64_t version = 0;
    unsigned written = read_version(str_trim(str_from(term, length)), &version);
    if (!written || str_is(sign, "!=")) {
        return (Range){0, UINT64_MAX};
    }
    if (str_is(sign, "~>")) {
        unsigned free_bits = (SEGMENTS - written + 1) * SEGMENT_BITS;
        return (Range){version,
                       written == 1 ? UINT64_MAX : ((version >> free_bits) + 1) << free_bits};
    }
    bool strict = sign.size == 1;
    return str_starts(sign, STR(">"))   ? (Range){version + strict, UINT64_MAX}
           : str_starts(sign, STR("<")) ? (Range){0, version + !strict}
                                        : (Range){version, version + 1};
}

static Range range_of(Str constraint) {
    Range range = {0, UINT64_MAX};
    while (constraint.size) {
        Range term = range_of_term(str_trim(str_cut(&constraint, ',')));
        range.low = term.low > range.low ? term.low : range.low;
        range.high = term.high < range.high ? term.high : range.high;
    }
    return range;
}

bool constraint_admits(Str constraint, const char *version) {
    return constraint_admits_from(constraint, str_of(version)) &&
           range_of(constraint).low <= range_of(str_of(version)).low;
}

bool constraint_admits_from(Str constraint, Str version) {
    return range_of(constraint).high > range_of(version).low;
}

bool constraint_admits_below(Str constraint, const char *version) {
    return range_of(constraint).low < range_of(str_of(version)).low;
}
