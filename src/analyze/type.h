/* An expression's two types, the one that 0.11 saw and the one that 0.12 will see, with what the
 * tree shows of its values. Types never change once made.
 *
 *   variable "size" { default = 2 }      var.size: a scalar that was a string, is now a number,
 *                                        shows the value "2", and is open to other values */
#ifndef ANALYZE_TYPE_H
#define ANALYZE_TYPE_H

#include "schema/schema.h"

#include <stdint.h>

typedef enum Shape {
    SHAPE_NONE, /* no value: the item of an empty list */
    SHAPE_SCALAR,
    SHAPE_LIST,
    SHAPE_MAP,
    SHAPE_MIXED, /* seen to be more than one of these */
    SHAPE_UNKNOWN
} Shape;

/* In 0.11, every scalar is a string outside the interpolation that computes it. */
typedef enum Was { WAS_STRING, WAS_INT, WAS_FLOAT, WAS_BOOL } Was;

/* The types that it may have in 0.12. */
typedef enum Now { NOW_STRING = 1, NOW_NUMBER = 2, NOW_BOOL = 4, NOW_ANY = 7 } Now;

/* What may be so of a value. A collection also has the traits of all that is in it. */
typedef enum Trait {
    IS_BARE_BOOL = 1U << 0U,   /* "1" or "0" in 0.11, true or false in 0.12 */
    IS_NOT_A_FLAG = 1U << 1U,  /* 0.12 would refuse it as a condition */
    IS_BOOL_WORD = 1U << 2U,   /* "true" or "false" in 0.11 */
    IS_CAPITALISED = 1U << 3U, /* "True", "FALSE" */
    IS_BOOL_LETTER = 1U << 4U, /* "t", "F" */
    IS_NEGATIVE = 1U << 5U,
    IS_OCTAL = 1U << 6U,          /* "010" */
    IS_HEX = 1U << 7U,            /* "0x10" */
    IS_INEXACT = 1U << 8U,        /* arithmetic that 64-bit floats round */
    IS_NON_ASCII = 1U << 9U,      /* more bytes than characters; so is CRLF */
    HAS_MARKUP = 1U << 10U,       /* <, > or & */
    IS_BLANK = 1U << 11U,         /* a visible "" */
    IS_RESOURCE_FLAG = 1U << 12U, /* a bool word in a resource's map or list */
    IS_FRACTION = 1U << 13U,
    IS_SIGNED = 1U << 14U,         /* if it is zero, 0.12 may print it as "-0" */
    IS_VOLATILE = 1U << 15U,       /* new on every run, so 0.12 does not know it when it plans */
    IS_VOLATILE_MERGE = 1U << 16U, /* 0.12 knows none of a merge that holds such a value */
    IS_SHOWN_NUMBER = 1U << 17U,   /* the tree shows that 0.12 may hold it as a number */
    IS_FOREIGN = 1U << 18U,        /* the output of a remote state or of a module that is unseen */
    /* These describe the value itself, and not what holds it. */
    IS_UNORDERED = 1U << 19U, /* comes from a set, which 0.12 orders differently */
    IS_OPEN = 1U << 20U,      /* has values, or keys, beyond the visible ones */
    IS_EMPTY = 1U << 21U,
    IS_SET = 1U << 22U,
    HAS_SEVERAL = 1U << 23U, /* a list of more than one item */
    OWN_TRAITS = IS_UNORDERED | IS_OPEN | IS_EMPTY | IS_SET | HAS_SEVERAL,
    TEXT_TRAITS = IS_NON_ASCII | HAS_MARKUP | IS_VOLATILE,
    NUMBER_TRAITS = IS_NOT_A_FLAG | IS_SHOWN_NUMBER,
    /* Of a list or a map about whose contents nothing is known. */
    ANY_LIST_TRAITS = IS_OPEN | IS_EMPTY | HAS_SEVERAL,
    ANY_MAP_TRAITS = IS_OPEN | IS_EMPTY
} Trait;

typedef struct Type Type;

typedef struct Field {
    Str key;
    const Type *type;
    bool optional; /* some visible map lacks it */
} Field;

struct Type {
    uint8_t shape;   /* Shape */
    uint8_t was;     /* Was */
    uint8_t now;     /* Now; of a collection: of all the scalars in it */
    uint8_t depth;   /* how many collections deep it is */
    uint16_t weight; /* how many types it is made of */
    uint16_t count;  /* of values or fields */
    uint32_t traits;
    union {
        const Str *values;   /* a scalar's visible values, as 0.11's text */
        const Field *fields; /* a map's visible keys */
    };
    const Type *item;     /* of a list or map: any of its items */
    const Schema *schema; /* of a map that is a provider's object */
};

/* Past these, detail is given up, which keeps analysis linear on any input. */
enum { MOST_VALUES = 6, MOST_FIELDS = 256 };

/* Types with no visible value. */
extern const Type TYPE_NONE, TYPE_UNKNOWN, TYPE_FOREIGN, TYPE_STRING, TYPE_INT, TYPE_FLOAT,
    TYPE_BOOL;

static inline bool type_has(const Type *type, unsigned traits) {
    return (type->traits & traits) != 0;
}

/* Whether it could be a scalar, a list or a map, for all that is known. */
static inline bool shape_is_uncertain(Shape shape) {
    return shape == SHAPE_MIXED || shape == SHAPE_UNKNOWN;
}

static inline bool shape_is_collection(Shape shape) {
    return shape == SHAPE_LIST || shape == SHAPE_MAP;
}

static inline size_t type_value_count(const Type *type) {
    return type->shape == SHAPE_SCALAR ? type->count : 0;
}

/* Making types. Equal ones often share their memory. */

const Type *type_new(Arena *arena, Type type);
/* For a type whose array of values or fields will not last. */
const Type *type_new_with_copies(Arena *arena, Type type);
/* Before a map is typed again, lets an equal result share the memory of `type`, if any. */
void type_recall(Arena *arena, const Type *type);
/* A type with other traits. One that is both added and removed is added. */
const Type *type_with(Arena *arena, const Type *type, unsigned added, unsigned removed);
/* `traits` are the collection's own; it takes the others from its item. */
const Type *type_list(Arena *arena, const Type *item, unsigned traits);
/* The fields are copied. */
const Type *type_map(Arena *arena, const Type *item, const Field *fields, size_t count,
                     unsigned traits);
const Type *type_of_schema(Arena *arena, const Schema *schema);
/* As 0.11 stores it: a scalar becomes a string. */
const Type *type_stored(Arena *arena, const Type *type);
/* A value of either type. */
const Type *type_join(Arena *arena, const Type *a, const Type *b);
/* A map with the keys of both; `b` wins. */
const Type *type_merge(Arena *arena, const Type *a, const Type *b);
/* A copy that needs nothing from the original's arena but the text of its values and keys. */
const Type *type_copy(Arena *arena, const Type *type);

/* Reading types */

/* Never NULL: what is not a collection has items of unknown type. */
const Type *type_item(const Type *collection);

/* Keys of one length, as "zone1" and "zone2", mostly differ at the end, which is quick to see. */
static inline bool field_has_key(const Field *field, Str key) {
    if (field->key.size != key.size) {
        return false;
    }
    bool ends_alike = !key.size || field->key.data[key.size - 1] == key.data[key.size - 1];
    return ends_alike && str_equal(field->key, key);
}

/* NULL unless the key is visible. */
static inline const Field *type_field(const Type *map, Str key) {
    for (size_t i = 0; map->shape == SHAPE_MAP && i < map->count; i++) {
        if (field_has_key(&map->fields[i], key)) {
            return &map->fields[i];
        }
    }
    return NULL;
}

/* By the schema, the visible key, or else as any item. */
const Type *type_at_key(Arena *arena, const Type *map, Str key);
bool type_shows_text(const Type *type, Str text);

static inline bool type_shows_value(const Type *type, const char *text) {
    return type_shows_text(type, str_of(text));
}

#endif
