/* Makes and combines uses, and moves between the use of a collection and those of its parts. */
#include "analyze/use.h"

#include "analyze/share.h"
#include "base/hash.h"

/* Past these, detail is given up, which keeps analysis linear on any input. */
enum { MOST_DEPTH = 4, MOST_KEYS = 128 };

static bool is_same_use(const Use *a, const Use *b) {
    return a->flags == b->flags && a->item == b->item && a->keys == b->keys &&
           a->schema == b->schema && a->key_count == b->key_count && a->depth == b->depth;
}

static inline const Use *use_new(Arena *arena, Use use) {
    uintptr_t parts = (uintptr_t)use.item + (uintptr_t)use.keys + (uintptr_t)use.schema;
    uint64_t hash = recent_mix(parts, use.flags);
    const Use **recent = &recent_in(arena)->uses[recent_place(hash)];
    if (!*recent || !is_same_use(*recent, &use)) {
        Use *copy = arena_alloc_raw(arena, sizeof *copy);
        *copy = use;
        *recent = copy;
    }
    return *recent;
}

const Use *use_of_flags(Arena *arena, unsigned flags) {
    if (!flags) {
        return NULL;
    }
    return use_new(arena, (Use){.flags = flags});
}

const Use *use_with(Arena *arena, const Use *use, unsigned flags) {
    if (!use) {
        return use_of_flags(arena, flags);
    }
    if ((use->flags & flags) == flags) {
        return use;
    }
    Use more = *use;
    more.flags |= flags;
    return use_new(arena, more);
}

const Use *use_without(Arena *arena, const Use *use, unsigned flags) {
    if (!(use_flatten(use) & flags)) {
        return use;
    }
    Use less = *use;
    /* A schema stands for text, so it goes, and leaves the part of USE_TEXT that is not dropped. */
    if (use->schema && flags & USE_TEXT) {
        less.flags |= USE_TEXT;
        less.schema = NULL;
    }
    less.flags &= ~flags;
    less.item = use_without(arena, use->item, flags);
    if (use->key_count) {
        KeyUse *keys = ARENA_ARRAY(arena, KeyUse, use->key_count);
        for (size_t i = 0; i < use->key_count; i++) {
            keys[i] = (KeyUse){use->keys[i].key, use_without(arena, use->keys[i].use, flags)};
        }
        less.keys = keys;
    }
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
    unsigned flags = 0;
    for (; use; use = use->item) {
        flags |= use->flags;
        if (use->schema) {
            flags |= USE_TEXT;
        }
        for (size_t i = 0; i < use->key_count; i++) {
            flags |= use_flatten(use->keys[i].use);
        }
    }
    return flags & DEEP_USES;
}

/* The key's index, or the count of keys if it is not among them. */
static size_t find_key(const Use *map, Str key) {
    size_t index = 0;
    while (index < map->key_count && !str_equal(map->keys[index].key, key)) {
        index++;
    }
    return index;
}

/* Adds the keys of `other`. The array of keys is copied on its first change, if there is one. */
static void join_keys(Arena *arena, Use *joined, const Use *other) {
    size_t old_bytes = joined->key_count * sizeof(KeyUse);
    KeyUse *copy = NULL;
    for (size_t i = 0; i < other->key_count; i++) {
        KeyUse added = other->keys[i];
        size_t index = find_key(joined, added.key);
        if (index < joined->key_count) {
            added.use = use_join(arena, joined->keys[index].use, added.use);
            if (added.use == joined->keys[index].use) {
                continue;
            }
        } else if (index == MOST_KEYS) {
            joined->item = use_join(arena, joined->item, added.use);
            continue;
        } else {
            joined->key_count++;
        }
        if (!copy) {
            size_t room = old_bytes + other->key_count * sizeof(KeyUse);
            copy = arena_grow(arena, (void *)joined->keys, old_bytes, room);
            joined->keys = copy;
        }
        copy[index] = added;
    }
}

const Use *use_join(Arena *arena, const Use *a, const Use *b) {
    if (!a) {
        return b;
    }
    if (!b || a == b) {
        return a;
    }
    Use joined = *a;
    joined.flags |= b->flags;
    if (!a->schema) {
        joined.schema = b->schema;
    } else if (b->schema && b->schema != a->schema) {
        /* There is room for one schema, so the other counts as code that cannot be seen. */
        joined.flags |= USE_TEXT | USE_UNSEEN;
    }
    joined.item = use_join(arena, a->item, b->item);
    join_keys(arena, &joined, b);
    if (is_same_use(&joined, a)) {
        return a;
    }
    if (b->depth > a->depth) {
        joined.depth = b->depth;
    }
    return use_new(arena, joined);
}

const Use *use_of_schema(Arena *arena, const Schema *schema, unsigned deep) {
    switch (schema_kind(schema)) {
    case SCHEMA_STRING:
        return use_of_flags(arena, AS_SCALAR | USE_TEXT | deep);
    case SCHEMA_NUMBER:
        return use_of_flags(arena, AS_SCALAR | USE_NUMBER | USE_QUANTITY);
    case SCHEMA_BOOL:
        return use_of_flags(arena, AS_SCALAR | USE_BOOL);
    case SCHEMA_LIST:
    case SCHEMA_SET:
        return use_around_item(arena, use_of_schema(arena, schema_item(schema), deep), AS_LIST);
    case SCHEMA_MAP:
        return use_around_item(arena, use_of_schema(arena, schema_item(schema), deep), AS_MAP);
    case SCHEMA_OBJECT:
        return use_new(arena, (Use){.flags = AS_MAP | AS_WHOLE | deep, .schema = schema});
    default:
        return use_of_flags(arena, USE_UNSEEN | AS_WHOLE | deep);
    }
}

static uint8_t depth_around(const Use *inner) {
    if (!inner) {
        return 1;
    }
    return (uint8_t)(inner->depth + 1);
}

const Use *use_around_item(Arena *arena, const Use *item, unsigned shape) {
    uint8_t depth = depth_around(item);
    if (depth > MOST_DEPTH) {
        return use_of_flags(arena, use_flatten(item) | shape | AS_WHOLE | USE_UNSEEN);
    }
    return use_new(arena, (Use){.flags = shape | AS_WHOLE, .depth = depth, .item = item});
}

const Use *use_around_key(Arena *arena, Str key, const Use *value) {
    uint8_t depth = depth_around(value);
    if (depth > MOST_DEPTH) {
        return use_around_item(arena, value, AS_MAP);
    }
    uint64_t hash = recent_mix(str_hash(key), (uintptr_t)value);
    const Use **recent = &recent_in(arena)->key_uses[recent_place(hash)];
    if (!*recent || (*recent)->keys->use != value || !str_equal((*recent)->keys->key, key)) {
        KeyUse *only = ARENA_NEW(arena, KeyUse);
        *only = (KeyUse){key, value};
        *recent =
            use_new(arena, (Use){.flags = AS_MAP, .depth = depth, .keys = only, .key_count = 1});
    }
    return *recent;
}

/* What the use of a collection says of every part. Whatever takes it whole, as jsonencode() does,
 * takes the parts whole too. */
static const Use *use_of_every_part(Arena *arena, const Use *collection) {
    if (!use_has(collection, DEEP_USES)) {
        return collection->item;
    }
    return use_with(arena, collection->item, collection->flags & (DEEP_USES | AS_WHOLE));
}

const Use *use_of_other_keys(Arena *arena, const Use *map) {
    const Use *use = use_of_every_part(arena, map);
    if (map->schema) {
        use = use_with(arena, use, USE_TEXT);
    }
    return use;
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
    const Use *use = use_of_every_part(arena, map);
    size_t index = find_key(map, key);
    if (index < map->key_count) {
        use = use_join(arena, use, map->keys[index].use);
    }
    if (map->schema) {
        use = use_join(arena, use, use_of_schema(arena, schema_field(map->schema, key), 0));
    }
    return use;
}
