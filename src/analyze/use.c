#include "analyze/use.h"

/* Past these, detail is given up, which keeps analysis linear on any input. */
enum { MOST_DEPTH = 4, MOST_KEYS = 128 };

static const Use *use_new(Arena *arena, Use use) {
    Use *copy = arena_alloc_raw(arena, sizeof *copy);
    *copy = use;
    return copy;
}

const Use *use_with(Arena *arena, const Use *use, unsigned flags) {
    if ((use_flags(use) & flags) == flags) {
        return use;
    }
    Use more = use ? *use : (Use){0};
    more.flags |= flags;
    return use_new(arena, more);
}

const Use *use_without(Arena *arena, const Use *use, unsigned flags) {
    if (!(use_flatten(use) & flags)) {
        return use;
    }
    Use less = *use;
    KeyUse *keys = ARENA_ARRAY(arena, KeyUse, use->key_count);
    for (size_t i = 0; i < use->key_count; i++) {
        keys[i] = (KeyUse){use->keys[i].key, use_without(arena, use->keys[i].use, flags)};
    }
    if (use->schema && flags & USE_TEXT) {
        less.flags |= USE_TEXT;
        less.schema = NULL;
    }
    less.flags &= ~flags;
    less.item = use_without(arena, use->item, flags);
    less.keys = keys;
    return use_new(arena, less);
}

const Use *use_without_own(Arena *arena, const Use *use, unsigned flags) {
    if (!use_has(use, flags)) {
        return use;
    }
    Use less = *use;
    less.flags &= ~flags;
    return use_new(arena, less);
}

const Use *use_before_conversion(Arena *arena, const Use *use) {
    return use_with(arena, use, use_has(use, USE_SPELLING) ? USE_DIGITS : 0U);
}

unsigned use_flatten(const Use *use) {
    if (!use) {
        return 0;
    }
    unsigned flags = use->flags | use_flatten(use->item) | (use->schema ? USE_TEXT : 0U);
    for (size_t i = 0; i < use->key_count; i++) {
        flags |= use_flatten(use->keys[i].use);
    }
    return flags & DEEP_USES;
}

static KeyUse *find_key(const Use *map, Str key) {
    for (size_t i = 0; i < map->key_count; i++) {
        if (str_equal(map->keys[i].key, key)) {
            return (KeyUse *)&map->keys[i];
        }
    }
    return NULL;
}

static void join_key(Arena *arena, Use *joined, const Use *original, KeyUse added, size_t room) {
    KeyUse *known = find_key(joined, added.key);
    const Use *use = known ? use_join(arena, known->use, added.use) : added.use;
    if (known && use == known->use) {
        return;
    }
    if (!known && joined->key_count == MOST_KEYS) {
        joined->item = use_join(arena, joined->item, use);
        return;
    }
    size_t index = known ? (size_t)(known - joined->keys) : joined->key_count++;
    if (joined->keys == original->keys) {
        joined->keys = arena_grow(arena, (void *)original->keys,
                                  original->key_count * sizeof(KeyUse), room * sizeof(KeyUse));
    }
    ((KeyUse *)joined->keys)[index] = (KeyUse){added.key, use};
}

const Use *use_join(Arena *arena, const Use *a, const Use *b) {
    if (!a || !b || a == b) {
        return a ? a : b;
    }
    Use joined = *a;
    joined.flags |=
        b->flags | (a->schema && b->schema && a->schema != b->schema ? USE_TEXT | USE_UNSEEN : 0U);
    joined.depth = a->depth > b->depth ? a->depth : b->depth;
    joined.schema = a->schema ? a->schema : b->schema;
    joined.item = use_join(arena, a->item, b->item);
    for (size_t i = 0; i < b->key_count; i++) {
        join_key(arena, &joined, a, b->keys[i], (size_t)a->key_count + b->key_count);
    }
    bool same = joined.flags == a->flags && joined.item == a->item && joined.keys == a->keys &&
                joined.schema == a->schema;
    return same ? a : use_new(arena, joined);
}

const Use *use_of_schema(Arena *arena, const Schema *schema, unsigned deep) {
    switch (schema_kind(schema)) {
    case SCHEMA_STRING:
        return use_with(arena, NULL, AS_SCALAR | USE_TEXT | deep);
    case SCHEMA_NUMBER:
        return use_with(arena, NULL, AS_SCALAR | USE_NUMBER | USE_QUANTITY);
    case SCHEMA_BOOL:
        return use_with(arena, NULL, AS_SCALAR | USE_BOOL);
    case SCHEMA_LIST:
    case SCHEMA_SET:
        return use_around_item(arena, use_of_schema(arena, schema_item(schema), deep), AS_LIST);
    case SCHEMA_MAP:
        return use_around_item(arena, use_of_schema(arena, schema_item(schema), deep), AS_MAP);
    case SCHEMA_OBJECT:
        return use_new(arena, (Use){.flags = AS_MAP | AS_WHOLE | deep, .schema = schema});
    default:
        return use_with(arena, NULL, USE_UNSEEN | AS_WHOLE | deep);
    }
}

static uint8_t depth_around(const Use *inner) {
    return (uint8_t)(inner ? inner->depth + 1 : 1);
}

const Use *use_around_item(Arena *arena, const Use *item, unsigned shape) {
    if (depth_around(item) > MOST_DEPTH) {
        return use_with(arena, NULL, use_flatten(item) | shape | AS_WHOLE | USE_UNSEEN);
    }
    return use_new(arena,
                   (Use){.flags = shape | AS_WHOLE, .depth = depth_around(item), .item = item});
}

const Use *use_around_key(Arena *arena, Str key, const Use *value) {
    if (depth_around(value) > MOST_DEPTH) {
        return use_around_item(arena, value, AS_MAP);
    }
    KeyUse *only = ARENA_NEW(arena, KeyUse);
    *only = (KeyUse){key, value};
    return use_new(
        arena, (Use){.flags = AS_MAP, .depth = depth_around(value), .keys = only, .key_count = 1});
}

/* Whatever takes a collection whole, and says nothing of its items, takes them whole too. */
static const Use *inherited(Arena *arena, const Use *collection) {
    unsigned deep = collection->flags & DEEP_USES;
    return use_with(arena, collection->item, deep | (deep ? collection->flags & AS_WHOLE : 0));
}

const Use *use_of_other_keys(Arena *arena, const Use *map) {
    return use_with(arena, inherited(arena, map), map->schema ? USE_TEXT : 0U);
}

const Use *use_of_item(Arena *arena, const Use *collection) {
    if (!collection) {
        return NULL;
    }
    const Use *use = use_of_other_keys(arena, collection);
    for (size_t i = 0; i < collection->key_count; i++) {
        use = use_join(arena, use, collection->keys[i].use);
    }
    return use;
}

const Use *use_of_key(Arena *arena, const Use *map, Str key) {
    if (!map) {
        return NULL;
    }
    const KeyUse *known = find_key(map, key);
    const Use *use = use_join(arena, inherited(arena, map), known ? known->use : NULL);
    return map->schema
               ? use_join(arena, use, use_of_schema(arena, schema_field(map->schema, key), 0))
               : use;
}
