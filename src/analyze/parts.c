/* Walks a type and a use side by side, down to the scalars. */
#include "analyze/parts.h"

typedef struct Search {
    Arena *arena;
    ScalarTest *test;
    unsigned uses;
} Search;

static bool search_value(const Search *search, const Type *type, const Use *use);

/* A key that is read but not shown could hold anything, whatever the other keys hold. */
static const Type *type_at_unshown_key(Arena *arena, const Type *map, Str key) {
    if (map->schema) {
        return type_at_key(arena, map, key);
    }
    return map->count ? &TYPE_UNKNOWN : map->item;
}

static bool search_map(const Search *search, const Type *map, const Use *use) {
    Arena *arena = search->arena;
    for (size_t i = 0; i < map->count; i++) {
        const Field *field = &map->fields[i];
        if (search_value(search, field->type, use_of_key(arena, use, field->key))) {
            return true;
        }
    }
    for (size_t i = 0; i < use->key_count; i++) {
        Str key = use->keys[i].key;
        if (type_field(map, key)) {
            continue;
        }
        const Type *unshown = type_at_unshown_key(arena, map, key);
        if (search_value(search, unshown, use_of_key(arena, use, key))) {
            return true;
        }
    }
    return !map->count && search_value(search, map->item, use_of_other_keys(arena, use));
}

static bool search_value(const Search *search, const Type *type, const Use *use) {
    if (!use) {
        return false;
    }
    type = type_as_used(search->arena, type, use);
    if (type->shape == SHAPE_LIST) {
        return search_value(search, type->item, use_of_item(search->arena, use));
    }
    if (type->shape == SHAPE_MAP) {
        return search_map(search, type, use);
    }
    return (use_flatten(use) & search->uses) && search->test(type, use);
}

bool any_scalar(Arena *arena, const Type *type, const Use *use, ScalarTest *test, unsigned uses) {
    return search_value(&(Search){arena, test, uses}, type, use);
}

const Type *type_in_shape(Arena *arena, const Type *unknown, Shape shape, unsigned traits) {
    if (shape == SHAPE_LIST) {
        return type_list(arena, unknown, traits);
    }
    if (shape == SHAPE_MAP) {
        return type_map(arena, unknown, NULL, 0, traits);
    }
    Type scalar = *unknown;
    scalar.shape = SHAPE_SCALAR;
    return type_new(arena, scalar);
}

const Type *type_as_used(Arena *arena, const Type *type, const Use *use) {
    if (!use) {
        return type;
    }
    if (type->shape == SHAPE_LIST) {
        const Type *item = type_as_used(arena, type->item, use->item);
        return item == type->item ? type : type_list(arena, item, type->traits);
    }
    if (type->shape != SHAPE_UNKNOWN) {
        return type;
    }
    Shape shape = shape_of_flags(use->flags);
    if (shape_is_uncertain(shape)) {
        return type;
    }
    if (shape == SHAPE_SCALAR) {
        return type_in_shape(arena, type, shape, 0);
    }
    return type_in_shape(arena, type_as_used(arena, type, use->item), shape, type->traits);
}

const Type *type_with_scalars(Arena *arena, const Type *type, void (*change)(Type *scalar)) {
    if (type->shape == SHAPE_NONE) {
        return type;
    }
    if (!type->item) {
        Type scalar = *type;
        change(&scalar);
        return type_new(arena, scalar);
    }
    const Type *item = type_with_scalars(arena, type->item, change);
    unsigned traits = type->traits & OWN_TRAITS;
    if (type->shape == SHAPE_LIST) {
        return type_list(arena, item, traits);
    }
    Field fields[MOST_FIELDS];
    for (size_t i = 0; i < type->count; i++) {
        fields[i] = type->fields[i];
        fields[i].type = type_with_scalars(arena, fields[i].type, change);
    }
    return type_map(arena, item, fields, type->count, traits);
}

Shape shape_of_flags(unsigned flags) {
    switch (flags & AS_SOME_SHAPE) {
    case 0:
        return SHAPE_UNKNOWN;
    case AS_SCALAR:
        return SHAPE_SCALAR;
    case AS_LIST:
        return SHAPE_LIST;
    case AS_MAP:
        return SHAPE_MAP;
    default:
        return SHAPE_MIXED;
    }
}

unsigned flags_of_shape(Shape shape) {
    switch (shape) {
    case SHAPE_SCALAR:
        return AS_SCALAR;
    case SHAPE_LIST:
        return AS_LIST;
    case SHAPE_MAP:
        return AS_MAP;
    case SHAPE_MIXED:
        return AS_SOME_SHAPE;
    default:
        return 0;
    }
}
