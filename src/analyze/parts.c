#include "analyze/parts.h"

typedef struct Search {
    Arena *arena;
    ScalarTest *test;
    unsigned uses;
} Search;

static bool search_value(const Search *search, const Type *type, const Use *use);

/* A key that is read but not shown could hold anything, whatever the other keys hold. */
static bool search_map(const Search *search, const Type *map, const Use *use) {
    Arena *arena = search->arena;
    for (size_t i = 0; i < map->count; i++) {
        const Field *field = &map->fields[i];
        if (search_value(search, field->type, use_of_key(arena, use, field->key))) {
            return true;
        }
    }
    const Type *unshown = map->count ? &TYPE_UNKNOWN : map->item;
    for (size_t i = 0; i < use->key_count; i++) {
        Str key = use->keys[i].key;
        const Type *type = map->schema ? type_at_key(arena, map, key) : unshown;
        if (!type_field(map, key) && search_value(search, type, use_of_key(arena, use, key))) {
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
    switch (use->flags & (AS_SCALAR | AS_LIST | AS_MAP)) {
    case AS_SCALAR: {
        Type scalar = *type;
        scalar.shape = SHAPE_SCALAR;
        return type_new(arena, scalar);
    }
    case AS_LIST:
        return type_list(arena, type_as_used(arena, type, use->item), type->traits);
    case AS_MAP:
        return type_map(arena, type_as_used(arena, type, use->item), NULL, 0, type->traits);
    default:
        return type;
    }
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
    Field *fields = ARENA_ARRAY(arena, Field, type->count);
    for (size_t i = 0; i < type->count; i++) {
        fields[i] = type->fields[i];
        fields[i].type = type_with_scalars(arena, fields[i].type, change);
    }
    return type_map(arena, item, fields, type->count, traits);
}
