/* Reads versions and constraints into numbers and ranges. */
#include "schema/version.h"

enum { SEGMENTS = 3, SEGMENT_BITS = 20, SEGMENT_LIMIT = 1U << SEGMENT_BITS };

/* Returns how many segments are written. */
static unsigned read_version(Str text, Version *version) {
    unsigned written = 0;
    *version = 0;
    for (unsigned i = 0; i < SEGMENTS; i++) {
        Str digits = str_cut(&text, '.');
        uint64_t segment = 0;
        for (size_t at = 0; at < digits.size && is_digit(digits.data[at]); at++) {
            segment = (segment * 10 + (uint64_t)(digits.data[at] - '0')) % SEGMENT_LIMIT;
            written = i + 1;
        }
        *version = *version << SEGMENT_BITS | segment;
    }
    return written;
}

Version version_of(Str text) {
    Version version = 0;
    read_version(text, &version);
    return version;
}

unsigned version_major(Version version) {
    return (unsigned)(version >> (2U * SEGMENT_BITS));
}

unsigned version_minor(Version version) {
    return (unsigned)((version >> SEGMENT_BITS) % SEGMENT_LIMIT);
}

unsigned version_patch(Version version) {
    return (unsigned)(version % SEGMENT_LIMIT);
}

Version version_next_major(Version version) {
    return (Version)(version_major(version) + 1) << (2U * SEGMENT_BITS);
}

Version version_start_of_major(Version version) {
    return version_next_major(version) - version_next_major(0);
}

static Version next_minor(Version version) {
    return ((version >> SEGMENT_BITS) + 1) << SEGMENT_BITS;
}

ConstraintTerm constraint_next_term(Str *constraint) {
    Str term = str_trim(str_cut(constraint, ','));
    size_t length = 0;
    while (length < term.size && term.data[length] && strchr("<>=!~", term.data[length])) {
        length++;
    }
    Str number = str_trim(str_from(term, length));
    if (str_starts(number, STR("v"))) {
        number = str_from(number, 1);
    }
    return (ConstraintTerm){str_slice(term, 0, length), number};
}

/* "~> 2.1.0" ends at 2.2 and "~> 2.1" at 3.0, but "~> 2" never does. */
static Version end_of_pessimistic_range(Version version, unsigned written) {
    if (written == 1) {
        return NO_UPPER_BOUND;
    }
    if (written == 2) {
        return version_next_major(version);
    }
    return next_minor(version);
}

static VersionRange term_range(ConstraintTerm term) {
    VersionRange range = EVERY_VERSION;
    Version version = 0;
    unsigned written = read_version(term.number, &version);
    if (!written) {
        return range;
    }
    if (str_is(term.sign, "!=")) {
        range.has_gaps = true;
    } else if (str_is(term.sign, ">")) {
        range.low = version + 1;
    } else if (str_is(term.sign, ">=")) {
        range.low = version;
    } else if (str_is(term.sign, "<")) {
        range.high = version;
    } else if (str_is(term.sign, "<=")) {
        range.high = version + 1;
    } else if (str_is(term.sign, "~>")) {
        range.low = version;
        range.high = end_of_pessimistic_range(version, written);
    } else {
        range.low = version;
        range.high = version + 1;
    }
    return range;
}

VersionRange range_intersection(VersionRange a, VersionRange b) {
    if (b.low > a.low) {
        a.low = b.low;
    }
    if (b.high < a.high) {
        a.high = b.high;
    }
    a.has_gaps |= b.has_gaps;
    return a;
}

VersionRange constraint_range(Str constraint) {
    VersionRange range = EVERY_VERSION;
    while (constraint.size) {
        range = range_intersection(range, term_range(constraint_next_term(&constraint)));
    }
    return range;
}

Str constraint_at_least(Arena *arena, Version version) {
    unsigned major = version_major(version);
    unsigned minor = version_minor(version);
    if (version_patch(version)) {
        return str_format(arena, ">= %u.%u.%u", major, minor, version_patch(version));
    }
    return str_format(arena, ">= %u.%u", major, minor);
}

bool constraint_admits(Str constraint, const char *version) {
    VersionRange range = constraint_range(constraint);
    Version wanted = version_of(str_of(version));
    return range.low <= wanted && wanted < range.high;
}

bool constraint_admits_from(Str constraint, Str version) {
    return constraint_range(constraint).high > version_of(version);
}

bool constraint_admits_below(Str constraint, const char *version) {
    return constraint_range(constraint).low < version_of(str_of(version));
}

/* 1.x also refuses a constraint that names a prerelease, such as ">= 0.12.0-beta1". */
bool refuses_today(Str constraint) {
    return !constraint_admits_from(constraint, STR(TODAY)) || str_contains(constraint, "-");
}

bool constraint_must_rise(Str constraint, Version needed) {
    return refuses_today(constraint) || constraint_range(constraint).low < needed;
}

Release release_of_version(Str version) {
    version = str_trim(version);
    if (str_starts(version, STR("v"))) {
        version = str_from(version, 1);
    }
    if (!version.size || !is_digit(version.data[0]) || !str_contains(version, ".")) {
        return RELEASE_UNKNOWN;
    }
    if (constraint_admits_below(version, "0.12")) {
        return RELEASE_0_11;
    }
    return constraint_admits_below(version, "0.13") ? RELEASE_0_12 : RELEASE_LATER;
}
