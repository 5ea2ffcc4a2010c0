/* Prints with Jansson, whatever bytes the texts hold. */
#include "report/json_out.h"

#include "base/unicode.h"

json_t *json_text(Arena *arena, Str text) {
    Str valid = unicode_made_valid(arena, text);
    return json_stringn_nocheck(valid.data, valid.size);
}

json_t *json_count(size_t count) {
    return json_integer((json_int_t)count);
}

static int add_piece(const char *data, size_t size, void *out) {
    buffer_add(out, (Str){data, size});
    return 0;
}

/* Only ASCII, so that the output holds nothing that a terminal would obey. */
void json_print(Arena *arena, FILE *stream, json_t *value) {
    Buffer out = buffer_new(arena, 4096);
    json_dump_callback(value, add_piece, &out, JSON_COMPACT | JSON_ENSURE_ASCII);
    fwrite(out.data, 1, out.size, stream);
    json_decref(value);
}

void json_print_item(Arena *arena, FILE *stream, size_t index, json_t *value) {
    fputs(index ? ",\n" : "\n", stream);
    json_print(arena, stream, value);
    arena_reset(arena);
}
