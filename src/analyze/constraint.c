/* Reading constraints, and what they make of a variable's values. */
#include "analyze/constraint.h"

#include "analyze/parts.h"
#include "base/buffer.h"

static const Type *scalar_constraint(Arena *arena, Now now) {
    return type_new(arena, (Type){.shape = SHAPE_SCALAR, .now = (uint8_t)now, .traits = IS_OPEN});
}

static const Type *read_constraint(Arena *arena, const Node *node) {
    Str word = node->text;
    const Node *inner = node->kind == NODE_CALL ? node->first : NULL;
    if (str_among(word, "string number bool boolean")) {
        return scalar_constraint(arena, word.data[0] == 's'   ? NOW_STRING
                                        : word.data[0] == 'n' ? NOW_NUMBER
                                                              : NOW_BOOL);
    }
    const Type *item = inner && str_among(word, "list set map optional")
                           ? read_constraint(arena, inner)
                           : &TYPE_UNKNOWN;
    if (str_among(word, "list set tuple")) {
        return type_list(arena, item, str_is(word, "set") ? IS_SET : 0U);
    }
    if (str_is(word, "object") && inner && inner->kind == NODE_OBJECT) {
        Field *fields = ARENA_ARRAY(arena, Field, node_count(inner));
        size_t count = 0;
        item = &TYPE_NONE;
        FOR_CHILDREN (pair, inner) {
            fields[count] =
                (Field){item_name(pair), read_constraint(arena, item_value(pair)), false};
            item = type_join(arena, item, fields[count++].type);
        }
        return type_map(arena, item, fields, count, 0);
    }
    return str_is(word, "map") ? type_map(arena, item, NULL, 0, 0) : item;
}

void read_constraints(Project *project) {
    FOR_VECTOR (entry, project->ordered) {
        Symbol *variable = *entry;
        const Node *type = variable->kind == SYMBOL_VARIABLE && !variable->unit->legacy
                               ? item_value(object_find(item_value(variable->node), "type"))
                               : NULL;
        if (node_is(type, NODE_STRING)) {
            type = parse_expression(project->memory, type->text, type);
        }
        if (type) {
            variable->declared = read_constraint(project->memory.arena, type);
        }
    }
}

Shape declared_shape(const Node *variable) {
    Str type = block_text(variable, "type");
    const Node *fallback = item_value(object_find(item_value(variable), "default"));
    if (type.size) {
        return str_is(type, "list") ? SHAPE_LIST : str_is(type, "map") ? SHAPE_MAP : SHAPE_SCALAR;
    }
    return node_is(fallback, NODE_TUPLE)    ? SHAPE_LIST
           : node_is(fallback, NODE_OBJECT) ? SHAPE_MAP
                                            : SHAPE_SCALAR;
}

static void take_as_bare(Type *scalar) {
    if (scalar->now & NOW_BOOL && type_has(scalar, IS_BOOL_WORD) && !type_has(scalar, IS_OPEN)) {
        scalar->traits |= IS_BARE_BOOL;
    }
}

const Type *type_of_inputs(const Symbol *symbol) {
    Arena *arena = arena_of(symbol->unit->module);
    Shape shape = symbol->kind == SYMBOL_VARIABLE && symbol->unit->legacy
                      ? declared_shape(symbol->node)
                      : SHAPE_UNKNOWN;
    const Type *given = &TYPE_NONE;
    FOR_VECTOR (input, symbol->inputs) {
        const Type *type = (*input)->type ? (*input)->type : &TYPE_NONE;
        if (shape == SHAPE_MAP && type->shape == SHAPE_LIST) {
            type = type->item;
        }
        if (shape != SHAPE_UNKNOWN && type->shape == SHAPE_UNKNOWN) {
            Type scalar = *type;
            scalar.shape = SHAPE_SCALAR;
            type = shape == SHAPE_SCALAR ? type_new(arena, scalar)
                   : shape == SHAPE_LIST ? type_list(arena, type, IS_OPEN)
                                         : type_map(arena, type, NULL, 0, IS_OPEN);
        }
        /* The caller or the default was upgraded first, and its bools were bare ones. */
        if (symbol->kind == SYMBOL_VARIABLE && symbol->unit->module->legacy &&
            !(*input)->unit->legacy) {
            type = type_with_scalars(arena, type, take_as_bare);
        }
        given = type_join(arena, given, type);
    }
    return given;
}

static const Type *conform_scalar(Arena *arena, const Type *given, const Type *constraint,
                                  const Use *use) {
    Type scalar = given->shape == SHAPE_SCALAR
                      ? *given
                      : (Type){.shape = SHAPE_SCALAR, .now = given->now, .traits = given->traits};
    scalar.now = constraint->shape == SHAPE_SCALAR ? constraint->now : scalar.now | NOW_STRING;
    scalar.traits |= IS_OPEN | (scalar.now & NOW_STRING ? IS_EMPTY : 0U);
    if (use_has(use, USE_DIGITS)) {
        scalar.traits &= ~(unsigned)IS_BARE_BOOL;
    }
    return type_new(arena, scalar);
}

/* Converts the visible values to the constraint, and allows for unseen ones. */
static const Type *conform(Arena *arena, const Type *given, const Type *constraint,
                           const Use *use) {
    Shape shape = constraint->shape >= SHAPE_MIXED ? given->shape : constraint->shape;
    if (shape == SHAPE_SCALAR) {
        return conform_scalar(arena, given, constraint, use);
    }
    if (shape != SHAPE_LIST && shape != SHAPE_MAP) {
        return shape == SHAPE_NONE ? &TYPE_UNKNOWN : given;
    }
    given = given->shape == shape ? given : &TYPE_NONE;
    const Type *item = conform(arena, given->item ? given->item : &TYPE_NONE, type_item(constraint),
                               use ? use_with(arena, use->item, use->flags & DEEP_USES) : NULL);
    unsigned traits = IS_OPEN | IS_EMPTY | HAS_SEVERAL |
                      (type_has(given, HAS_SEVERAL) ? given->traits & IS_UNORDERED : 0) |
                      ((constraint->shape >= SHAPE_MIXED ? given : constraint)->traits & IS_SET);
    if (shape == SHAPE_LIST) {
        return type_list(arena, item, traits);
    }
    const Type *keyed = constraint->shape == SHAPE_MAP && constraint->count ? constraint : given;
    Field *fields = ARENA_ARRAY(arena, Field, keyed->count);
    for (size_t i = 0; i < keyed->count; i++) {
        Str key = keyed->fields[i].key;
        const Field *visible = keyed == given ? &given->fields[i] : type_field(given, key);
        fields[i] =
            (Field){key,
                    conform(arena, visible ? visible->type : &TYPE_NONE,
                            type_at_key(arena, constraint, key), use_of_key(arena, use, key)),
                    keyed == given};
    }
    return type_map(arena, item, fields, keyed->count, keyed == given ? traits : 0);
}

static void take_as_any_type(Type *scalar) {
    scalar->now = NOW_ANY;
}

static const Type *type_of_untyped_variable(const Symbol *variable, const Type *given) {
    Arena *arena = arena_of(variable->unit->module);
    Shape shape = declared_shape(variable->node);
    /* A list given to an undeclared string never got past 0.11's plan; its intent is plain. */
    if (shape == SHAPE_SCALAR && given->item) {
        shape = given->shape;
    }
    /* The bools of other variables are digits by now, wherever their text matters. */
    const Use *use = variable->keeps_bools ? NULL : variable->use;
    const Type *type = NULL;
    if (shape == SHAPE_SCALAR) {
        bool visible = given->shape == SHAPE_SCALAR || given->shape == SHAPE_NONE;
        type = conform_scalar(arena, visible ? given : &TYPE_UNKNOWN, &TYPE_UNKNOWN, use);
    } else if (shape == SHAPE_LIST) {
        type = conform(arena, given, type_list(arena, &TYPE_UNKNOWN, 0), use);
    } else {
        type = conform(arena, given, type_map(arena, &TYPE_UNKNOWN, NULL, 0, 0), use);
    }
    /* Nothing converts what callers outside the tree pass. Other scalars get a type if that shows.
     */
    if (variable->keeps_bools || variable->declared) {
        type = type_with_scalars(arena, type, take_as_any_type);
    }
    /* Code that tests var.x == 1 is likely to be given a 1. */
    if (variable->keeps_bools && use_has(variable->use, USE_COMPARED_TO_DIGIT)) {
        type = type_with(arena, type, IS_SHOWN_NUMBER, 0);
    }
    return type;
}

const Type *type_of_variable(const Symbol *variable, const Type *given) {
    const Type *constraint = variable->declared ? variable->declared : &TYPE_UNKNOWN;
    bool is_old = variable->unit->legacy || variable->keeps_bools;
    if (is_old && constraint->shape == SHAPE_UNKNOWN) {
        return type_of_untyped_variable(variable, given);
    }
    return conform(arena_of(variable->unit->module), given, constraint, variable->use);
}

const Use *use_of_constraint(Arena *arena, const Type *constraint) {
    if (!constraint || constraint->shape >= SHAPE_MIXED || constraint->shape == SHAPE_NONE) {
        return NULL;
    }
    if (constraint->shape == SHAPE_SCALAR) {
        return use_with(arena, NULL, AS_SCALAR);
    }
    return use_around_item(arena, use_of_constraint(arena, constraint->item),
                           constraint->shape == SHAPE_LIST ? AS_LIST : AS_MAP);
}

Str constraint_text(Arena *arena, const Type *constraint) {
    if (constraint->shape == SHAPE_SCALAR) {
        return constraint->now == NOW_STRING   ? STR("string")
               : constraint->now == NOW_NUMBER ? STR("number")
                                               : STR("bool");
    }
    if (constraint->shape != SHAPE_LIST && constraint->shape != SHAPE_MAP) {
        return STR("any");
    }
    Buffer text = buffer_new(arena, 32);
    if (constraint->count) {
        for (size_t i = 0; i < constraint->count; i++) {
            buffer_format(&text, "%s%.*s = %s", i ? ", " : "object({ ",
                          STR_ARG(constraint->fields[i].key),
                          constraint_text(arena, constraint->fields[i].type).data);
        }
        buffer_add(&text, STR(" }"));
    } else {
        buffer_add(&text, constraint->shape == SHAPE_LIST ? STR("list(") : STR("map("));
        buffer_add(&text, constraint_text(arena, constraint->item));
    }
    buffer_add_char(&text, ')');
    return buffer_text(&text);
}
