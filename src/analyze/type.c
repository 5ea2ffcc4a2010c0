#include "analyze/type.h"

/* Past these, detail is given up, which keeps analysis linear on any input. */
enum { MOST_DEPTH = 8, MOST_WEIGHT = 2048 };

#define SCALAR(was_, now_, traits_)                                                                \
    { .shape = SHAPE_SCALAR, .was = (was_), .now = (now_), .traits = IS_OPEN | (traits_) }

#define UNKNOWN(traits_)                                                                           \
    {                                                                                              \
        .shape = SHAPE_UNKNOWN, .now = NOW_ANY,                                                    \
        .traits = IS_OPEN | IS_EMPTY | HAS_SEVERAL | IS_NOT_A_FLAG | (traits_)                     \
    }

const Type TYPE_NONE = {.shape = SHAPE_NONE};
const Type TYPE_UNKNOWN = UNKNOWN(0U);
const Type TYPE_FOREIGN = UNKNOWN(IS_FOREIGN);
const Type TYPE_STRING = SCALAR(WAS_STRING, NOW_STRING, IS_EMPTY | IS_NOT_A_FLAG);
const Type TYPE_INT = SCALAR(WAS_INT, NOW_NUMBER, NUMBER_TRAITS);
const Type TYPE_FLOAT = SCALAR(WAS_FLOAT, NOW_NUMBER, NUMBER_TRAITS);
const Type TYPE_BOOL = SCALAR(WAS_BOOL, NOW_BOOL, IS_BOOL_WORD);
static const Type STORED_NUMBER = SCALAR(WAS_STRING, NOW_NUMBER, NUMBER_TRAITS);
static const Type STORED_BOOL = SCALAR(WAS_STRING, NOW_BOOL, IS_BOOL_WORD);

const Type *type_new(Arena *arena, Type type) {
    Type *copy = arena_alloc_raw(arena, sizeof *copy);
    *copy = type;
    return copy;
}

const Type *type_with(Arena *arena, const Type *type, unsigned added, unsigned removed) {
    Type changed = *type;
    changed.traits = (type->traits & ~removed) | added;
    return changed.traits == type->traits ? type : type_new(arena, changed);
}

const Type *type_stored(Arena *arena, const Type *type) {
    Type stored = *type;
    stored.was = WAS_STRING;
    return type->was == WAS_STRING ? type : type_new(arena, stored);
}

static Type collection(Shape shape, const Type *item, unsigned traits) {
    unsigned inner = item->traits & ~(unsigned)OWN_TRAITS;
    uint8_t now = item->now;
    item = item->depth < MOST_DEPTH ? item : &TYPE_UNKNOWN;
    return (Type){.shape = (uint8_t)shape,
                  .now = now,
                  .depth = (uint8_t)(item->depth + 1),
                  .weight = (uint16_t)(item->weight + 1),
                  .traits = traits | inner,
                  .item = item};
}

const Type *type_list(Arena *arena, const Type *item, unsigned traits) {
    return type_new(arena, collection(SHAPE_LIST, type_stored(arena, item), traits));
}

const Type *type_map(Arena *arena, const Type *item, const Field *fields, size_t count,
                     unsigned traits) {
    Type map = collection(SHAPE_MAP, type_stored(arena, item), traits);
    size_t weight = map.weight;
    size_t depth = map.depth;
    for (size_t i = 0; i < count; i++) {
        weight += fields[i].type->weight + 1U;
        depth = fields[i].type->depth >= depth ? fields[i].type->depth + 1U : depth;
    }
    if (count > MOST_FIELDS || weight > MOST_WEIGHT || depth > MOST_DEPTH) {
        map.traits |= IS_OPEN;
    } else {
        map.fields = fields;
        map.count = (uint16_t)count;
        map.weight = (uint16_t)weight;
        map.depth = (uint8_t)depth;
    }
    return type_new(arena, map);
}

const Type *type_of_schema(Arena *arena, const Schema *schema) {
    unsigned traits =
        IS_OPEN | IS_EMPTY | (schema_has(schema, SCHEMA_AT_MOST_ONE) ? 0U : HAS_SEVERAL);
    switch (schema_kind(schema)) {
    case SCHEMA_STRING:
        return &TYPE_STRING;
    case SCHEMA_NUMBER:
        return &STORED_NUMBER;
    case SCHEMA_BOOL:
        return &STORED_BOOL;
    case SCHEMA_LIST:
    case SCHEMA_SET:
        return type_list(arena, type_of_schema(arena, schema_item(schema)),
                         traits | (schema_kind(schema) == SCHEMA_SET ? IS_SET | IS_UNORDERED : 0U));
    case SCHEMA_MAP:
        return type_map(arena, type_of_schema(arena, schema_item(schema)), NULL, 0, traits);
    case SCHEMA_OBJECT: {
        Type object = collection(SHAPE_MAP, &TYPE_UNKNOWN, IS_OPEN);
        object.schema = schema;
        return type_new(arena, object);
    }
    default:
        return &TYPE_UNKNOWN;
    }
}

const Type *type_item(const Type *collection) {
    if (collection->item) {
        return collection->item;
    }
    return type_has(collection, IS_FOREIGN) ? &TYPE_FOREIGN : &TYPE_UNKNOWN;
}

const Field *type_field(const Type *map, Str key) {
    for (size_t i = 0; map->shape == SHAPE_MAP && i < map->count; i++) {
        if (str_equal(map->fields[i].key, key)) {
            return &map->fields[i];
        }
    }
    return NULL;
}

const Type *type_at_key(Arena *arena, const Type *map, Str key) {
    if (map->schema) {
        return type_of_schema(arena, schema_field(map->schema, key));
    }
    const Field *field = type_field(map, key);
    return field ? field->type : type_item(map);
}

static bool lists_value(const Str *values, size_t count, Str text) {
    for (size_t i = 0; i < count; i++) {
        if (str_equal(values[i], text)) {
            return true;
        }
    }
    return false;
}

bool type_shows_value(const Type *type, const char *text) {
    return lists_value(type->values, type_value_count(type), str_of(text));
}

static const Type *join_scalars(Arena *arena, const Type *a, const Type *b) {
    Type joined = *a;
    joined.was = a->was == b->was ? a->was : WAS_STRING;
    joined.now |= b->now;
    joined.traits |= b->traits;
    Str *values = NULL;
    for (size_t i = 0; i < b->count; i++) {
        if (lists_value(joined.values, joined.count, b->values[i])) {
            continue;
        }
        if (joined.count == MOST_VALUES) {
            joined.traits |= IS_OPEN;
            break;
        }
        if (!values) {
            joined.values = values = arena_grow(arena, (void *)a->values, a->count * sizeof(Str),
                                                (a->count + b->count - i) * sizeof(Str));
        }
        values[joined.count++] = b->values[i];
    }
    bool same =
        !values && joined.was == a->was && joined.now == a->now && joined.traits == a->traits;
    return same ? a : type_new(arena, joined);
}

/* A key that one map does not show may still be among its unseen ones. */
static Field field_alone(Arena *arena, Field field, const Type *other, bool certain) {
    field.optional |= !certain;
    if (type_has(other, IS_OPEN) &&
        (other->item->shape == field.type->shape || other->item->shape == SHAPE_UNKNOWN)) {
        Type widened = *field.type;
        widened.now |= other->item->shape == SHAPE_UNKNOWN && field.type->shape != SHAPE_SCALAR
                           ? 0
                           : other->item->now;
        widened.traits |= IS_OPEN | IS_EMPTY | (other->count ? 0 : other->item->traits);
        field.type = type_new(arena, widened);
    }
    return field;
}

static const Type *combine_maps(Arena *arena, const Type *a, const Type *b, bool merging) {
    Field *fields = ARENA_ARRAY(arena, Field, (size_t)a->count + b->count);
    size_t count = 0;
    for (size_t i = 0; i < a->count; i++) {
        Field field = a->fields[i];
        const Field *twin = i < b->count && str_equal(b->fields[i].key, field.key)
                                ? &b->fields[i]
                                : type_field(b, field.key);
        if (twin) {
            field.type =
                merging && !twin->optional ? twin->type : type_join(arena, field.type, twin->type);
            field.optional =
                merging ? field.optional && twin->optional : field.optional || twin->optional;
        }
        fields[count++] = twin ? field : field_alone(arena, field, b, merging);
    }
    for (size_t i = 0; i < b->count; i++) {
        if (!(i < a->count && str_equal(a->fields[i].key, b->fields[i].key)) &&
            !type_field(a, b->fields[i].key)) {
            fields[count++] = merging && !b->fields[i].optional
                                  ? b->fields[i]
                                  : field_alone(arena, b->fields[i], a, false);
        }
    }
    return type_map(arena, type_join(arena, a->item, b->item), fields, count,
                    a->traits | b->traits);
}

const Type *type_join(Arena *arena, const Type *a, const Type *b) {
    if (a == b || b->shape == SHAPE_NONE || a->shape == SHAPE_NONE) {
        return a->shape == SHAPE_NONE ? b : a;
    }
    unsigned traits = a->traits | b->traits;
    if (a->shape != b->shape || a->shape >= SHAPE_MIXED) {
        bool unknown = (a->shape == SHAPE_UNKNOWN || b->shape == SHAPE_UNKNOWN) &&
                       a->shape != SHAPE_MIXED && b->shape != SHAPE_MIXED;
        return type_new(arena, (Type){.shape = unknown ? SHAPE_UNKNOWN : SHAPE_MIXED,
                                      .now = a->now | b->now,
                                      .traits = traits | IS_OPEN});
    }
    if (a->shape == SHAPE_SCALAR) {
        return join_scalars(arena, a, b);
    }
    if (a->shape == SHAPE_MAP) {
        return a->schema && a->schema == b->schema ? a : combine_maps(arena, a, b, false);
    }
    const Type *item = type_join(arena, a->item, b->item);
    return item == a->item && traits == a->traits ? a : type_list(arena, item, traits);
}

const Type *type_merge(Arena *arena, const Type *a, const Type *b) {
    const Type *maps[] = {a, b};
    for (size_t i = 0; i < COUNT_OF(maps); i++) {
        if (maps[i]->shape != SHAPE_MAP) {
            maps[i] = type_map(arena, maps[i]->shape == SHAPE_NONE ? &TYPE_NONE : &TYPE_UNKNOWN,
                               NULL, 0, maps[i]->shape == SHAPE_NONE ? 0U : IS_OPEN);
        }
    }
    return combine_maps(arena, maps[0], maps[1], true);
}
