/* Builds the for expressions that apply a conversion to every scalar inside a value. */
#include "rules/convert.h"

#include "analyze/parts.h"
#include "base/buffer.h"

typedef struct Loops {
    Arena *arena;
    Str conversion;
    unsigned lists; /* how many of each kind are open, so that inner loops get names of their own */
    unsigned maps;
    bool is_strict; /* the form must fail on a value of another shape */
} Loops;

static Str converted(Loops loops, Str subject, const Type *type, const Use *use);

/* "item", then "item2" */
static const char *loop_name(Arena *arena, const char *stem, unsigned level) {
    return level > 1 ? str_format(arena, "%s%u", stem, level).data : stem;
}

static Str converted_list(Loops loops, Str subject, const Type *list, const Use *use) {
    loops.lists++;
    const char *item = loop_name(loops.arena, "item", loops.lists);
    Str inner = converted(loops, str_of(item), list->item, use_of_item(loops.arena, use));
    if (loops.is_strict) {
        subject = str_format(loops.arena, "concat(%s)", subject.data);
    }
    return str_format(loops.arena, "[for %s in %s : %s]", item, subject.data, inner.data);
}

/* One form for each shape that the map shows. Each fails on the others, so try() finds the one. */
static Str converted_mixture(Loops loops, Str value, const Type *map) {
    Arena *arena = loops.arena;
    Buffer forms = buffer_new(arena, 0);
    buffer_format(&forms, "try(%s, ", str_replace(arena, loops.conversion, STR("@"), value).data);
    loops.is_strict = true;
    for (size_t i = 0; i < map->count; i++) {
        if (map->fields[i].type->item) {
            Str form = converted(loops, value, map->fields[i].type, NULL);
            if (!str_contains(buffer_text(&forms), str_format(arena, ", %s, ", form.data).data)) {
                buffer_format(&forms, "%s, ", form.data);
            }
        }
    }
    buffer_format(&forms, "%s)", value.data);
    return buffer_text(&forms);
}

static Str converted_map(Loops loops, Str subject, const Type *map, const Use *use) {
    loops.maps++;
    const char *key = loop_name(loops.arena, "key", loops.maps);
    Str value = str_of(loop_name(loops.arena, "value", loops.maps));
    const Use *value_use = use ? use_of_other_keys(loops.arena, use) : NULL;
    bool is_mixed = map->item->shape == SHAPE_MIXED || map->item->shape == SHAPE_UNKNOWN;
    Str inner = is_mixed && !use_has(value_use, AS_SCALAR)
                    ? converted_mixture(loops, value, map)
                    : converted(loops, value, map->item, value_use);
    if (loops.is_strict) {
        subject =
            str_format(loops.arena, "zipmap(keys(%s), values(%s))", subject.data, subject.data);
    }
    return str_format(loops.arena, "{ for %s, %s in %s : %s => %s }", key, value.data, subject.data,
                      key, inner.data);
}

static Str converted(Loops loops, Str subject, const Type *type, const Use *use) {
    if (type->shape == SHAPE_LIST) {
        return converted_list(loops, subject, type, use);
    }
    if (type->shape == SHAPE_MAP) {
        return converted_map(loops, subject, type, use);
    }
    Str scalar = str_replace(loops.arena, loops.conversion, STR("@"), subject);
    /* Where callers may pass any type, they may pass a list. */
    bool is_inside = loops.lists || loops.maps;
    bool is_scalar = type->shape == SHAPE_SCALAR && !(is_inside && type->now == NOW_ANY);
    if (is_scalar || loops.is_strict || use_has(use, AS_SCALAR)) {
        return scalar;
    }
    return str_format(loops.arena, "try(%s, %s)", scalar.data, subject.data);
}

static void become_string(Type *scalar) {
    scalar->traits &= ~(unsigned)(IS_BARE_BOOL | IS_RESOURCE_FLAG);
    if (scalar->shape == SHAPE_SCALAR) {
        scalar->now = NOW_STRING;
    }
}

const Type *type_as_strings(Arena *arena, const Type *type) {
    return type_with_scalars(arena, type, become_string);
}

Node *map_scalars(Rewrite *rw, Node *node, const char *conversion) {
    const Type *type = type_as_used(rw->arena, node->type, node->use);
    Loops loops = {.arena = rw->arena, .conversion = str_of(conversion)};
    node = rewrite_to(rw, node, converted(loops, STR("_0"), type, node->use).data, NULL);
    node->type = type_with(rw->arena, type_as_strings(rw->arena, type), 0, IS_SET);
    return node;
}
