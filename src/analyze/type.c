/* Makes and reads types. join.c combines them. */
#include "analyze/type.h"

#include "analyze/share.h"
#include "base/hash.h"

#include <assert.h>

/* Past these, detail is given up, which keeps analysis linear on any input. */
enum { MOST_DEPTH = 8, MOST_WEIGHT = 2048 };

#define SCALAR(was_, now_, traits_)                                                                \
    { .shape = SHAPE_SCALAR, .was = (was_), .now = (now_), .traits = IS_OPEN | (traits_) }

#define UNKNOWN(traits_)                                                                           \
    {                                                                                              \
        .shape = SHAPE_UNKNOWN, .now = NOW_ANY,                                                    \
        .traits = ANY_LIST_TRAITS | IS_NOT_A_FLAG | (traits_)                                      \
    }

const Type TYPE_NONE = {.shape = SHAPE_NONE};
const Type TYPE_UNKNOWN = UNKNOWN(0U);
const Type TYPE_FOREIGN = UNKNOWN(IS_FOREIGN);
const Type TYPE_STRING = SCALAR(WAS_STRING, NOW_STRING, IS_EMPTY | IS_NOT_A_FLAG);
const Type TYPE_INT = SCALAR(WAS_INT, NOW_NUMBER, NUMBER_TRAITS);
const Type TYPE_FLOAT = SCALAR(WAS_FLOAT, NOW_NUMBER, NUMBER_TRAITS);
const Type TYPE_BOOL = SCALAR(WAS_BOOL, NOW_BOOL, IS_BOOL_WORD);
/* A provider's attributes, which 0.11 read from the state as text. */
static const Type STORED_NUMBER = SCALAR(WAS_STRING, NOW_NUMBER, NUMBER_TRAITS);
static const Type STORED_BOOL = SCALAR(WAS_STRING, NOW_BOOL, IS_BOOL_WORD);

/* The small members from `shape` to `count`, as one word. */
static uint64_t head_of(const Type *type) {
    uint64_t head = 0;
    static_assert(offsetof(Type, traits) == sizeof head, "the head of a Type is one word");
    memcpy(&head, type, sizeof head);
    return head;
}

static bool is_same_type(const Type *a, const Type *b) {
    return head_of(a) == head_of(b) && a->traits == b->traits && a->values == b->values &&
           a->item == b->item && a->schema == b->schema;
}

static const Type **recent_like(Arena *arena, const Type *type) {
    uintptr_t parts = (uintptr_t)type->values + (uintptr_t)type->item + (uintptr_t)type->schema;
    uint64_t hash = recent_mix(recent_mix(head_of(type), type->traits), parts);
    return recent_pair(recent_in(arena)->types, hash);
}

const Type *type_new(Arena *arena, Type type) {
    const Type **pair = recent_like(arena, &type);
    for (size_t i = 0; i < PAIR && pair[i]; i++) {
        if (is_same_type(pair[i], &type)) {
            return pair[i];
        }
    }
    Type *copy = arena_alloc_raw(arena, sizeof *copy);
    *copy = type;
    return recent_add(pair, copy);
}

const Type *type_with(Arena *arena, const Type *type, unsigned added, unsigned removed) {
    unsigned traits = (type->traits & ~removed) | added;
    if (traits == type->traits) {
        return type;
    }
    Type changed = *type;
    changed.traits = traits;
    return type_new(arena, changed);
}

const Type *type_stored(Arena *arena, const Type *type) {
    if (type->was == WAS_STRING) {
        return type;
    }
    Type stored = *type;
    stored.was = WAS_STRING;
    return type_new(arena, stored);
}

static bool is_same_field(const Field *a, const Field *b) {
    return a->type == b->type && a->optional == b->optional && str_equal(a->key, b->key);
}

static bool has_same_values_or_fields(const Type *a, const Type *b) {
    if (a->shape != b->shape || a->count != b->count) {
        return false;
    }
    for (size_t i = 0; i < a->count; i++) {
        bool is_same = a->shape == SHAPE_MAP ? is_same_field(&a->fields[i], &b->fields[i])
                                             : str_equal(a->values[i], b->values[i]);
        if (!is_same) {
            return false;
        }
    }
    return true;
}

/* For a type with values or fields. The last entry is enough to tell most arrays apart. */
static const Type **recent_holder_like(Arena *arena, const Type *type) {
    size_t last = type->count - 1U;
    uint64_t hash = 0;
    if (type->shape == SHAPE_MAP) {
        hash = recent_mix(str_hash(type->fields[last].key), (uintptr_t)type->fields[last].type);
    } else {
        hash = str_hash(type->values[last]);
    }
    return &recent_in(arena)->holders[recent_place(recent_mix(hash, last))];
}

void type_recall(Arena *arena, const Type *type) {
    if (type && type->shape == SHAPE_MAP && type->count) {
        *recent_holder_like(arena, type) = type;
        recent_add(recent_like(arena, type), type);
    }
}

const Type *type_new_with_copies(Arena *arena, Type type) {
    if (!type.count) {
        type.values = NULL;
        return type_new(arena, type);
    }
    size_t bytes = type.count * (type.shape == SHAPE_MAP ? sizeof(Field) : sizeof(Str));
    const Type **recent = recent_holder_like(arena, &type);
    if (*recent && has_same_values_or_fields(*recent, &type)) {
        type.values = (*recent)->values;
    } else {
        type.values = memcpy(arena_alloc_raw(arena, bytes), type.values, bytes);
    }
    *recent = type_new(arena, type);
    return *recent;
}

const Type *type_copy(Arena *arena, const Type *type) {
    Type copy = *type;
    if (type->item) {
        copy.item = type_copy(arena, type->item);
    }
    Field fields[MOST_FIELDS];
    if (type->shape == SHAPE_MAP) {
        for (size_t i = 0; i < type->count; i++) {
            fields[i] = type->fields[i];
            fields[i].type = type_copy(arena, fields[i].type);
        }
        copy.fields = fields;
    }
    return type_new_with_copies(arena, copy);
}

static Type collection_of(Shape shape, const Type *item, unsigned own_traits) {
    Type collection = {.shape = (uint8_t)shape,
                       .now = item->now,
                       .traits = own_traits | (item->traits & ~(unsigned)OWN_TRAITS)};
    collection.item = item->depth < MOST_DEPTH ? item : &TYPE_UNKNOWN;
    collection.depth = (uint8_t)(collection.item->depth + 1);
    collection.weight = (uint16_t)(collection.item->weight + 1);
    return collection;
}

const Type *type_list(Arena *arena, const Type *item, unsigned traits) {
    return type_new(arena, collection_of(SHAPE_LIST, type_stored(arena, item), traits));
}

const Type *type_map(Arena *arena, const Type *item, const Field *fields, size_t count,
                     unsigned traits) {
    Type map = collection_of(SHAPE_MAP, type_stored(arena, item), traits);
    size_t weight = map.weight;
    size_t depth = map.depth;
    for (size_t i = 0; i < count; i++) {
        const Type *value = fields[i].type;
        weight += value->weight + 1U;
        if (value->depth >= depth) {
            depth = value->depth + 1U;
        }
    }
    if (count > MOST_FIELDS || weight > MOST_WEIGHT || depth > MOST_DEPTH) {
        map.traits |= IS_OPEN;
        return type_new(arena, map);
    }
    map.fields = fields;
    map.count = (uint16_t)count;
    map.weight = (uint16_t)weight;
    map.depth = (uint8_t)depth;
    return type_new_with_copies(arena, map);
}

static const Type *type_of_collection_schema(Arena *arena, const Schema *schema) {
    const Type *item = type_of_schema(arena, schema_item(schema));
    unsigned traits = IS_OPEN | IS_EMPTY;
    if (!schema_has(schema, SCHEMA_AT_MOST_ONE)) {
        traits |= HAS_SEVERAL;
    }
    if (schema_kind(schema) == SCHEMA_MAP) {
        return type_map(arena, item, NULL, 0, traits);
    }
    if (schema_kind(schema) == SCHEMA_SET) {
        traits |= IS_SET | IS_UNORDERED;
    }
    return type_list(arena, item, traits);
}

const Type *type_of_schema(Arena *arena, const Schema *schema) {
    switch (schema_kind(schema)) {
    case SCHEMA_STRING:
        return &TYPE_STRING;
    case SCHEMA_NUMBER:
        return &STORED_NUMBER;
    case SCHEMA_BOOL:
        return &STORED_BOOL;
    case SCHEMA_LIST:
    case SCHEMA_SET:
    case SCHEMA_MAP:
        return type_of_collection_schema(arena, schema);
    case SCHEMA_OBJECT: {
        /* Its fields are typed when they are read, by type_at_key(). */
        Type object = collection_of(SHAPE_MAP, &TYPE_UNKNOWN, IS_OPEN);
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

const Type *type_at_key(Arena *arena, const Type *map, Str key) {
    if (map->schema) {
        return type_of_schema(arena, schema_field(map->schema, key));
    }
    const Field *field = type_field(map, key);
    return field ? field->type : type_item(map);
}

bool type_shows_text(const Type *type, Str text) {
    for (size_t i = 0; i < type_value_count(type); i++) {
        if (str_equal(type->values[i], text)) {
            return true;
        }
    }
    return false;
}
