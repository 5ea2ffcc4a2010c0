/* Combines types, where a value may come from either of two places or two maps are merged. */
#include "analyze/type.h"

static const Type *join_scalars(Arena *arena, const Type *a, const Type *b) {
    Type joined = *a;
    if (a->was != b->was) {
        joined.was = WAS_STRING;
    }
    joined.now |= b->now;
    joined.traits |= b->traits;

    Str values[MOST_VALUES];
    for (size_t i = 0; i < b->count; i++) {
        if (type_shows_text(&joined, b->values[i])) {
            continue;
        }
        if (joined.count == MOST_VALUES) {
            joined.traits |= IS_OPEN;
            break;
        }
        if (joined.values != values) {
            for (size_t known = 0; known < a->count; known++) {
                values[known] = a->values[known];
            }
            joined.values = values;
        }
        values[joined.count++] = b->values[i];
    }
    if (joined.count != a->count) {
        return type_new_with_copies(arena, joined);
    }
    bool is_same = joined.was == a->was && joined.now == a->now && joined.traits == a->traits;
    return is_same ? a : type_new(arena, joined);
}

/* The type at a key that only one of two maps shows. It may still be among the unseen keys of the
 * `other`, as "Name" may be among a caller's tags in merge(map("Name", "web"), var.tags). */
static const Type *widened_by(Arena *arena, const Type *value, const Type *other) {
    const Type *unseen = other->item;
    bool may_hold_it = unseen->shape == value->shape || unseen->shape == SHAPE_UNKNOWN;
    if (!type_has(other, IS_OPEN) || !may_hold_it) {
        return value;
    }
    Type widened = *value;
    if (unseen->shape != SHAPE_UNKNOWN || value->shape == SHAPE_SCALAR) {
        widened.now |= unseen->now;
    }
    widened.traits |= IS_OPEN | IS_EMPTY;
    /* If the other map shows keys, the traits of its item may be theirs alone. */
    if (!other->count) {
        widened.traits |= unseen->traits;
    }
    bool is_same = widened.now == value->now && widened.traits == value->traits;
    return is_same ? value : type_new(arena, widened);
}

typedef enum Combination {
    EITHER_MAP, /* condition ? a : b */
    MERGED_MAPS /* merge(a, b) */
} Combination;

/* Maps that meet tend to list the same keys in the same order, so `index` is tried first. */
static inline const Field *find_field(const Type *map, Str key, size_t index) {
    if (index < map->count && field_has_key(&map->fields[index], key)) {
        return &map->fields[index];
    }
    return type_field(map, key);
}

static Field combine_fields(Arena *arena, Field a, const Field *b, Combination how) {
    if (how == MERGED_MAPS && !b->optional) {
        return (Field){a.key, b->type, false};
    }
    a.type = type_join(arena, a.type, b->type);
    if (how == EITHER_MAP) {
        a.optional = a.optional || b->optional;
    }
    return a;
}

static const Type *combine_maps(Arena *arena, const Type *a, const Type *b, Combination how) {
    Field fields[2 * MOST_FIELDS];
    size_t count = 0;
    for (size_t i = 0; i < a->count; i++) {
        Field field = a->fields[i];
        const Field *twin = find_field(b, field.key, i);
        if (twin) {
            field = combine_fields(arena, field, twin, how);
        } else {
            field.type = widened_by(arena, field.type, b);
            field.optional = field.optional || how == EITHER_MAP;
        }
        fields[count++] = field;
    }
    for (size_t i = 0; i < b->count; i++) {
        Field field = b->fields[i];
        if (find_field(a, field.key, i)) {
            continue;
        }
        bool always_wins = how == MERGED_MAPS && !field.optional;
        if (!always_wins) {
            field.type = widened_by(arena, field.type, a);
            field.optional = true;
        }
        fields[count++] = field;
    }
    const Type *item = type_join(arena, a->item, b->item);
    return type_map(arena, item, fields, count, a->traits | b->traits);
}

static const Type *join_lists(Arena *arena, const Type *a, const Type *b) {
    const Type *item = type_join(arena, a->item, b->item);
    unsigned traits = a->traits | b->traits;
    if (item == a->item && traits == a->traits) {
        return a;
    }
    return type_list(arena, item, traits);
}

/* A string and a list are mixed. A string and something unknown may both be strings. */
static const Type *join_unlike(Arena *arena, const Type *a, const Type *b) {
    bool either_unknown = a->shape == SHAPE_UNKNOWN || b->shape == SHAPE_UNKNOWN;
    bool either_mixed = a->shape == SHAPE_MIXED || b->shape == SHAPE_MIXED;
    Type joined = {
        .shape = SHAPE_MIXED, .now = a->now | b->now, .traits = a->traits | b->traits | IS_OPEN};
    if (either_unknown && !either_mixed) {
        joined.shape = SHAPE_UNKNOWN;
    }
    return type_new(arena, joined);
}

const Type *type_join(Arena *arena, const Type *a, const Type *b) {
    if (a->shape == SHAPE_NONE) {
        return b;
    }
    if (a == b || b->shape == SHAPE_NONE) {
        return a;
    }
    if (a->shape != b->shape || shape_is_uncertain(a->shape)) {
        return join_unlike(arena, a, b);
    }
    if (a->shape == SHAPE_SCALAR) {
        return join_scalars(arena, a, b);
    }
    if (a->shape == SHAPE_LIST) {
        return join_lists(arena, a, b);
    }
    if (a->schema && a->schema == b->schema) {
        return a;
    }
    return combine_maps(arena, a, b, EITHER_MAP);
}

/* What merge() is given is a map, whatever is known of it. */
static const Type *as_map(Arena *arena, const Type *type) {
    if (type->shape == SHAPE_MAP) {
        return type;
    }
    if (type->shape == SHAPE_NONE) {
        return type_map(arena, &TYPE_NONE, NULL, 0, 0);
    }
    return type_map(arena, &TYPE_UNKNOWN, NULL, 0, IS_OPEN);
}

const Type *type_merge(Arena *arena, const Type *a, const Type *b) {
    return combine_maps(arena, as_map(arena, a), as_map(arena, b), MERGED_MAPS);
}
