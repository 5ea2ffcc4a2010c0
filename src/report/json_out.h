/* Prints a JSON document piece by piece, so that a long array is never whole in memory. */
#ifndef REPORT_JSON_OUT_H
#define REPORT_JSON_OUT_H

#include "base/str.h"

#include <jansson.h>
#include <stdio.h>

/* Bytes that are not UTF-8 become U+FFFD. */
json_t *json_text(Arena *arena, Str text);
json_t *json_count(size_t count);
/* These release the value. */
void json_print(Arena *arena, FILE *stream, json_t *value);
/* An item of an array, on a line of its own. It resets `arena`. */
void json_print_item(Arena *arena, FILE *stream, size_t index, json_t *value);

#endif
