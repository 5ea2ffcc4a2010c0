/* A state may be huge, and only its start is read, so this follows brackets and builds no tree. */
#include "workspace/release/state_format.h"

#include "schema/version.h"

/* { "resources": [ { "instances": [ { "attributes": ... */
enum { TOP_DEPTH = 1, INSTANCE_DEPTH = 5 };

typedef struct Format {
    Str version;
    Str terraform_version;
    bool in_resources;
    bool has_resources; /* the key, which comes after the outputs */
    bool has_flat_attributes;
    bool has_nested_attributes;
} Format;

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

/* `*rest` starts just after the opening quote, and is left just after the closing one. */
static Str take_string(Str *rest) {
    size_t end = 0;
    while (end < rest->size && rest->data[end] != '"') {
        if (rest->data[end] == '\\') {
            end++; /* the escaped character may be a quote */
        }
        end++;
    }
    if (end >= rest->size) {
        *rest = (Str){0};
        return (Str){0};
    }
    Str text = str_slice(*rest, 0, end);
    *rest = str_from(*rest, end + 1);
    return text;
}

static Str without_leading_blanks(Str text) {
    while (text.size && (unsigned char)text.data[0] <= ' ') {
        text = str_from(text, 1);
    }
    return text;
}

static Str scalar_at(Str text) {
    if (str_starts(text, STR("\""))) {
        text = str_from(text, 1);
        return take_string(&text);
    }
    size_t end = 0;
    while (end < text.size && is_digit(text.data[end])) {
        end++;
    }
    return str_slice(text, 0, end);
}

static void note_key(Format *format, int depth, Str key, Str value) {
    if (depth == TOP_DEPTH) {
        format->in_resources = str_is(key, "resources");
        format->has_resources |= format->in_resources;
        if (str_is(key, "version")) {
            format->version = scalar_at(value);
        } else if (str_is(key, "terraform_version")) {
            format->terraform_version = scalar_at(value);
        }
    } else if (depth == INSTANCE_DEPTH && format->in_resources) {
        format->has_flat_attributes |= str_is(key, "attributes_flat");
        format->has_nested_attributes |= str_is(key, "attributes");
    }
}

static Format format_of(Str rest) {
    Format format = {0};
    int depth = 0;
    while (rest.size) {
        char next = rest.data[0];
        rest = str_from(rest, 1);
        if (next == '{' || next == '[') {
            depth++;
        } else if (next == '}' || next == ']') {
            depth--;
        } else if (next == '"') {
            Str text = take_string(&rest);
            rest = without_leading_blanks(rest);
            if (str_starts(rest, STR(":"))) {
                note_key(&format, depth, text, without_leading_blanks(str_from(rest, 1)));
            }
        }
    }
    return format;
}

Release release_of_state(Str start) {
    Format format = format_of(start);
    /* 0.12 brought format 4, which every release since has kept. */
    if (str_among(format.version, "1 2 3")) {
        return RELEASE_0_11;
    }
    if (!str_is(format.version, "4") || !format.has_resources) {
        return RELEASE_UNKNOWN;
    }
    /* "terraform state pull" stamps its own version on a state, and leaves the attributes flat. */
    if (format.has_flat_attributes) {
        return format.has_nested_attributes ? RELEASE_UNKNOWN : RELEASE_0_11;
    }
    if (release_of_version(format.terraform_version) == RELEASE_LATER) {
        return RELEASE_LATER;
    }
    return RELEASE_0_12;
}
