/* Makes JSON as text, which json_view.h reads back. A number keeps its digits that way, and what is
 * not understood is copied as it is. */
#ifndef STAGES_STATE_JSON_BUILD_H
#define STAGES_STATE_JSON_BUILD_H

#include "base/buffer.h"
#include "workspace/state/json_view.h"

#define JSON_NULL_TEXT STR("null")

Json quote_json(Arena *arena, Str text);

/* An object or an array that is being written. `bracket` is { or [. */
Buffer open_json(Arena *arena, char bracket);
/* These add nothing for a value that is absent. */
void add_element(Buffer *array, Json value);
void add_member(Buffer *object, Str key, Json value);
Json close_json(Buffer *container);

/* Absent if `object` has no such member, or is no object. */
Json member_named(Arena *arena, Json object, Str key);
/* A copy with the member replaced or added, or without it if `value` is absent. */
Json with_member(Arena *arena, Json object, Str key, Json value);
/* "", [] or {} */
bool is_empty_json(Json value);

void start_json_line(Buffer *out, size_t depth);
/* Lays a value out as Terraform does, for a place that is `depth` levels deep. */
void add_indented(Buffer *out, Json value, size_t depth);

#endif
