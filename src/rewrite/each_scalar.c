/* Builds the for expressions that apply a conversion to every scalar inside a value. For a map of
 * lists and the conversion tostring(@), that is:
 *
 *     { for key, value in _0 : key => [for item in value : tostring(item)] } */
#include "rewrite/convert.h"

#include "analyze/parts.h"
#include "base/buffer.h"
#include "rewrite/retype.h"

/* The loops that are open around the part being converted. */
typedef struct Loops {
    Arena *arena;
    Str conversion;
    unsigned lists; /* how many of each kind, so that inner loops get names of their own */
    unsigned maps;
    bool is_strict; /* the form must fail on a value of another shape */
} Loops;

/* Each of these gives the text of a pattern. `subject` is the text of what is converted. */
static Str converted(Loops loops, Str subject, const Type *type, const Use *use);

/* "item", then "item2" */
static Str loop_name(Arena *arena, const char *stem, unsigned level) {
    if (level == 1) {
        return str_of(stem);
    }
    return str_format(arena, "%s%u", stem, level);
}

static Str converted_scalar(Loops loops, Str subject) {
    return str_replace(loops.arena, loops.conversion, STR("@"), subject);
}

static Str converted_list(Loops loops, Str subject, const Type *list, const Use *use) {
    loops.lists++;
    Str item = loop_name(loops.arena, "item", loops.lists);
    Str inner = converted(loops, item, list->item, use_of_item(loops.arena, use));
    /* A for takes a map too, and concat() does not. */
    if (loops.is_strict) {
        subject = str_format(loops.arena, "concat(%s)", subject.data);
    }
    return str_format(loops.arena, "[for %s in %s : %s]", item.data, subject.data, inner.data);
}

/* For a map such as { name = "a", ports = [80] }: one form for each shape that it shows. Each form
 * fails on the other shapes, so try() finds the right one. */
static Str converted_mixture(Loops loops, Str value, const Type *map) {
    Buffer forms = buffer_new(loops.arena, 0);
    buffer_format(&forms, "try(%s, ", converted_scalar(loops, value).data);
    loops.is_strict = true;
    for (size_t i = 0; i < map->count; i++) {
        const Type *field = map->fields[i].type;
        if (!field->item) {
            continue;
        }
        Str form = converted(loops, value, field, NULL);
        Str as_listed = str_format(loops.arena, ", %s, ", form.data);
        if (!str_contains(buffer_text(&forms), as_listed.data)) {
            buffer_format(&forms, "%s, ", form.data);
        }
    }
    buffer_format(&forms, "%s)", value.data);
    return buffer_text(&forms);
}

static Str converted_map(Loops loops, Str subject, const Type *map, const Use *use) {
    loops.maps++;
    Str key = loop_name(loops.arena, "key", loops.maps);
    Str value = loop_name(loops.arena, "value", loops.maps);
    const Use *value_use = use ? use_of_other_keys(loops.arena, use) : NULL;
    Str inner;
    if (shape_is_uncertain(map->item->shape) && !use_has(value_use, AS_SCALAR)) {
        inner = converted_mixture(loops, value, map);
    } else {
        inner = converted(loops, value, map->item, value_use);
    }
    /* A for takes a list too, and keys() does not. */
    if (loops.is_strict) {
        subject =
            str_format(loops.arena, "zipmap(keys(%s), values(%s))", subject.data, subject.data);
    }
    return str_format(loops.arena, "{ for %s, %s in %s : %s => %s }", key.data, value.data,
                      subject.data, key.data, inner.data);
}

static Str converted(Loops loops, Str subject, const Type *type, const Use *use) {
    if (type->shape == SHAPE_LIST) {
        return converted_list(loops, subject, type, use);
    }
    if (type->shape == SHAPE_MAP) {
        return converted_map(loops, subject, type, use);
    }
    Str scalar = converted_scalar(loops, subject);
    /* Inside a list(any) or a map(any), a caller may pass a list where the tree shows a scalar. */
    bool is_inside = loops.lists > 0 || loops.maps > 0;
    bool is_surely_scalar = type->shape == SHAPE_SCALAR && !(is_inside && type->now == NOW_ANY);
    if (is_surely_scalar || loops.is_strict || use_has(use, AS_SCALAR)) {
        return scalar;
    }
    return str_format(loops.arena, "try(%s, %s)", scalar.data, subject.data);
}

static void make_string(Type *scalar) {
    scalar->traits &= ~(unsigned)(IS_BARE_BOOL | IS_RESOURCE_FLAG);
    if (scalar->shape == SHAPE_SCALAR) {
        scalar->now = NOW_STRING;
    }
}

const Type *type_as_strings(Arena *arena, const Type *type) {
    return type_with_scalars(arena, type, make_string);
}

Node *map_scalars(Rewrite *rw, Node *node, const char *conversion) {
    const Type *type = type_as_used(rw->arena, node->type, node->use);
    Loops loops = {.arena = rw->arena, .conversion = str_of(conversion)};
    node = rewrite_to(rw, node, converted(loops, STR("_0"), type, node->use).data, NULL);
    node->type = type_as_strings(rw->arena, type);
    rule_out(rw, node, IS_SET);
    return node;
}

void map_scalars_in_local(Rewrite *rw, Symbol *local, const char *conversion) {
    Node *read = item_value(local->node);
    read->use = read->symbol->use;
    local->type = map_scalars(rw, read, conversion)->type;
}
