/* Views of JSON that has passed check_json. A value is its own text, so it takes no memory, a
 * number keeps its digits, and whatever is not understood can be copied as it is. */
#ifndef WORKSPACE_STATE_JSON_VIEW_H
#define WORKSPACE_STATE_JSON_VIEW_H

#include "base/str.h"

/* From a value's first character to its last. Empty for one that is absent. */
typedef Str Json;

/* A member of an object, or an element of an array. */
typedef struct JsonItem {
    Json key; /* with its quotes; empty in an array */
    Json value;
    Str rest;
} JsonItem;

static inline bool view_is_object(Json value) {
    return str_starts(value, STR("{"));
}

static inline bool view_is_array(Json value) {
    return str_starts(value, STR("["));
}

static inline bool view_is_string(Json value) {
    return str_starts(value, STR("\""));
}

static inline bool view_is_absent(Json value) {
    return !value.size || str_is(value, "null");
}

/* For a name with no character that needs an escape. */
static inline bool view_key_is(JsonItem item, const char *name) {
    return item.key.size && str_is(str_slice(item.key, 1, item.key.size - 1), name);
}

/* The item's value is empty past the last one, and for what is neither object nor array. */
JsonItem view_first(Json container);
JsonItem view_next(JsonItem item);

#define FOR_JSON(item, container)                                                                  \
    for (JsonItem item = view_first(container); (item).value.size; (item) = view_next(item))

/* Takes the next key or value off text that lies between the brackets of one container. */
Json view_take_value(Str *rest);
/* Takes time in proportion to all that precedes the member. */
Json view_member(Json object, const char *name);
/* A string's value, or else the text as written. */
Str view_text(Arena *arena, Json value);
/* Whether the object that starts `text` is never closed. The text need not be valid. */
bool view_is_cut_short(Str text);

#endif
