/* Finds where values end by following quotes and brackets. The grammar has checked the rest. */
#include "workspace/state/json_view.h"

#include <jansson.h>

/* The offset past the string that opens at `start`, or STR_NOT_FOUND. */
static size_t end_of_string(Str text, size_t start) {
    for (size_t at = start + 1; at < text.size; at++) {
        if (text.data[at] == '"') {
            return at + 1;
        }
        if (text.data[at] == '\\') {
            at++; /* the escaped character may be a quote */
        }
    }
    return STR_NOT_FOUND;
}

/* Likewise for the object or array that starts the text. */
static size_t end_of_container(Str text) {
    size_t depth = 0;
    size_t at = 0;
    while (at < text.size) {
        char next = text.data[at];
        if (next == '"') {
            at = end_of_string(text, at);
            continue;
        }
        at++;
        if (next == '{' || next == '[') {
            depth++;
        } else if (next == '}' || next == ']') {
            depth--;
            if (!depth) {
                return at;
            }
        }
    }
    return STR_NOT_FOUND;
}

static bool is_separator(char c) {
    return (unsigned char)c <= ' ' || c == ',' || c == ':';
}

static size_t end_of_value(Str text) {
    if (view_is_string(text)) {
        return end_of_string(text, 0);
    }
    if (view_is_object(text) || view_is_array(text)) {
        return end_of_container(text);
    }
    size_t end = 0;
    while (end < text.size && !is_separator(text.data[end])) {
        end++;
    }
    return end;
}

Json view_take_value(Str *rest) {
    size_t start = 0;
    while (start < rest->size && is_separator(rest->data[start])) {
        start++;
    }
    Str text = str_from(*rest, start);
    size_t end = smaller_size(end_of_value(text), text.size);
    *rest = str_from(text, end);
    return str_slice(text, 0, end);
}

static JsonItem take_item(Str rest, bool has_key) {
    JsonItem item = {.rest = rest};
    if (has_key) {
        item.key = view_take_value(&item.rest);
    }
    item.value = view_take_value(&item.rest);
    return item;
}

JsonItem view_first(Json container) {
    if (!view_is_object(container) && !view_is_array(container)) {
        return (JsonItem){0};
    }
    return take_item(str_slice(container, 1, container.size - 1), view_is_object(container));
}

JsonItem view_next(JsonItem item) {
    return take_item(item.rest, item.key.size > 0);
}

Json view_member(Json object, const char *name) {
    FOR_JSON (member, object) {
        if (view_key_is(member, name)) {
            return member.value;
        }
    }
    return (Json){0};
}

Str view_text(Arena *arena, Json value) {
    if (!view_is_string(value)) {
        return value;
    }
    Str inside = str_slice(value, 1, value.size - 1);
    if (!memchr(inside.data, '\\', inside.size)) {
        return inside;
    }
    /* Taken first, so that nothing leaks if memory runs out. No escape is shorter than its value.
     */
    char *decoded = arena_alloc_raw(arena, inside.size);
    json_t *string = json_loadb(value.data, value.size, JSON_DECODE_ANY | JSON_ALLOW_NUL, NULL);
    if (!string) {
        return inside;
    }
    size_t size = json_string_length(string);
    memcpy(decoded, json_string_value(string), size);
    json_decref(string);
    return (Str){decoded, size};
}

bool view_is_cut_short(Str text) {
    return end_of_container(text) == STR_NOT_FOUND;
}
