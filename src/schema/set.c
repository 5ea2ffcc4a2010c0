/* Finds a schema by its name: among those that the user gave, else in the oldest built-in release
 * of its provider. */
#include "schema/layout.h"

/* A chain, with the last addition first. A link holds one --schema. */
struct SchemaSet {
    const Schema *subjects;
    const SchemaSet *earlier;
};

Str schema_set_add(Arena *arena, SchemaSet **set, Str json) {
    SchemaTable table = {0};
    Str problem = schema_read_json(arena, json, &table);
    if (problem.size == 0) {
        SchemaSet *link = ARENA_NEW(arena, SchemaSet);
        *link = (SchemaSet){table.nodes, *set};
        *set = link;
    }
    return problem;
}

const Schema *schema_find(const SchemaSet *set, SchemaSubject subject, Str name) {
    for (const SchemaSet *link = set; link; link = link->earlier) {
        const Schema *given = schema_field(&link->subjects[subject], name);
        if (given) {
            return given;
        }
    }
    SchemaHistory history = schema_history(provider_of_subject(subject, name));
    return schema_in_release(history.releases[0], subject, name);
}
