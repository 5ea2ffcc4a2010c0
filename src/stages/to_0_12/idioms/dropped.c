#include "stages/to_0_12/idioms/dropped.h"

#include "analyze/reference.h"
#include "base/buffer.h"
#include "schema/migration.h"
#include "stages/to_0_12/idioms/sizes.h"

/* "disk.size" for web[*].disk[0].size. */
static Str path_read_by(Arena *arena, const Node *splat) {
    const Node *attribute = address_of(splat).attribute;
    Buffer path = buffer_new(arena, 0);
    for (const Node *step = attribute; step; step = step->next) {
        if (step->kind == NODE_FIELD) {
            buffer_add(&path, step == attribute ? STR("") : STR("."));
            buffer_add(&path, step->text);
        }
    }
    return buffer_text(&path);
}

static bool has_replacement(Migrations rows, Str path) {
    FOR_VECTOR (row, rows) {
        bool is_formula = row->verb == VERB_READS && row->formula.size;
        if ((is_formula || migration_is_plain_move(row)) && path_starts_with(path, row->path)) {
            return true;
        }
    }
    return false;
}

bool reads_dropped_attribute(const Rewrite *rw, const Node *splat) {
    const Symbol *resource = resource_listed_by(splat);
    if (!resource || !schema_read_by(rw->project, splat)) {
        return false;
    }
    SchemaSubject subject = resource->kind == SYMBOL_DATA ? SCHEMA_DATA : SCHEMA_RESOURCE;
    Str type = block_label(resource->node, 0);
    const Schema *newest = schema_in_newest(subject, type);
    Str path = path_read_by(rw->arena, splat);
    return newest && !schema_at_path(newest, path) &&
           !has_replacement(migrations_of(rw->arena, subject, type), path);
}
