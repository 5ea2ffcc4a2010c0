#include "schema/layout.h"

/* One table for each --schema, the last given first. */
struct SchemaSet {
    const Schema *subjects;
    const SchemaSet *earlier;
};

Str schema_set_add(Arena *arena, SchemaSet **set, Str json) {
    SchemaTable table = {0};
    Str problem = schema_read_json(arena, json, &table);
    if (problem.size == 0) {
        SchemaSet *added = ARENA_NEW(arena, SchemaSet);
        *added = (SchemaSet){table.nodes, *set};
        *set = added;
    }
    return problem;
}

const Schema *schema_find(const SchemaSet *extra, SchemaSubject subject, Str name) {
    for (; extra; extra = extra->earlier) {
        const Schema *found = schema_field(&extra->subjects[subject], name);
        if (found) {
            return found;
        }
    }
    return schema_field(&schema_builtin_nodes()[subject], name);
}
