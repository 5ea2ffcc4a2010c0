#include "tests/schema/describe.h"

#include "base/buffer.h"

static void describe(Buffer *out, const Schema *schema) {
    static const char *const flags[] = {"block ", "required ", "read-only ", "single ", "nested "};
    static const char *const kinds[] = {"any",      "string",  "number",  "bool",
                                        "list of ", "set of ", "map of ", "{"};
    for (unsigned bit = 0; bit < COUNT_OF(flags); bit++) {
        buffer_add(out, str_of(schema_has(schema, 1U << bit) ? flags[bit] : ""));
    }
    buffer_add(out, str_of(kinds[schema_kind(schema)]));
    if (schema_item(schema)) {
        describe(out, schema_item(schema));
    }
    for (size_t i = 0; i < schema_field_count(schema); i++) {
        const Schema *field = schema_field_at(schema, i);
        buffer_format(out, "%s%.*s: ", i ? ", " : "", STR_ARG(schema_name(field)));
        describe(out, field);
    }
    buffer_repeat(out, '}', schema_kind(schema) == SCHEMA_OBJECT);
}

const char *schema_describe(Arena *arena, const Schema *schema) {
    Buffer out = buffer_new(arena, 0);
    describe(&out, schema);
    return schema ? buffer_text(&out).data : "unknown";
}
