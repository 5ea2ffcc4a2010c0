/* The types of references, and of the steps that follow them. Each step is left with the type of
 * what it applies to. */
#include "analyze/infer.h"

#include "analyze/reference.h"
#include "analyze/values.h"

static const Str FIRST_INDEX = {"0", 1};

static const Type *follow(Arena *arena, const Type *type, Node *step, const Node *limit,
                          size_t splats);

/* A dotted splat reaches only over the dotted steps after it. */
static const Type *follow_splat(Arena *arena, const Type *item, unsigned traits, Node *splat,
                                const Node *limit, size_t splats) {
    Node *end = splat->next;
    while (end != limit && (!node_has(splat, FLAG_DOTTED) || node_has(end, FLAG_DOTTED))) {
        end = end->next;
    }
    const Type *list = type_list(arena, follow(arena, item, splat->next, end, splats + 1), traits);
    return follow(arena, list, end, limit, splats + 1);
}

static const Type *follow(Arena *arena, const Type *type, Node *step, const Node *limit,
                          size_t splats) {
    enum { MOST_SPLATS = 8 };
    for (; step != limit; step = step->next) {
        step->type = type;
        if (step->kind == NODE_SPLAT && splats < MOST_SPLATS) {
            unsigned traits = IS_OPEN | IS_EMPTY | HAS_SEVERAL | (type->traits & IS_UNORDERED);
            return follow_splat(arena, type->shape == SHAPE_LIST ? type->item : &TYPE_UNKNOWN,
                                traits, step, limit, splats);
        }
        if (type->shape == SHAPE_LIST && step->kind == NODE_FIELD) {
            type = type_at_key(arena, type->item, step->text);
        } else if (type->shape == SHAPE_MAP &&
                   (node_has(step, FLAG_DOTTED) || node_is(step->first, NODE_STRING))) {
            type = type_at_key(arena, type,
                               node_has(step, FLAG_DOTTED) ? step->text : step->first->text);
        } else if (type->shape != SHAPE_SCALAR) { /* on a scalar, it is more of a dotted key */
            type = type_item(type);
        }
    }
    return type->shape == SHAPE_NONE ? &TYPE_UNKNOWN : type;
}

/* The provider's type, with the values that the configuration gives. */
static const Type *echo(Arena *arena, const Type *stored, const Type *given, bool inside) {
    if (stored->shape != given->shape || stored->schema) {
        return stored;
    }
    if (stored->shape == SHAPE_SCALAR) {
        Type scalar = *given;
        scalar.now = stored->now;
        scalar.traits &=
            ~(IS_BARE_BOOL | IS_VOLATILE | (stored->now == NOW_STRING ? 0U : IS_BLANK | IS_EMPTY));
        scalar.traits |=
            IS_OPEN | (inside && type_has(given, IS_BOOL_WORD) ? IS_RESOURCE_FLAG : 0U);
        return stored->now == NOW_BOOL ? stored : type_new(arena, scalar);
    }
    if (stored->shape != SHAPE_LIST && stored->shape != SHAPE_MAP) {
        return stored;
    }
    const Type *item = echo(arena, stored->item, given->item, true);
    unsigned traits = (stored->traits & (IS_SET | IS_UNORDERED)) | (given->traits & OWN_TRAITS);
    if (stored->shape == SHAPE_LIST) {
        return type_list(arena, item, traits);
    }
    Field *fields = ARENA_ARRAY(arena, Field, given->count);
    for (size_t i = 0; i < given->count; i++) {
        fields[i] = given->fields[i];
        fields[i].type = echo(arena, stored->item, fields[i].type, true);
    }
    return type_map(arena, item, fields, given->count, traits);
}

static const Type *type_of_instance(const Unit *unit, const Node *reference,
                                    const Node *attribute) {
    Arena *arena = arena_of(unit->module);
    const Schema *schema =
        schema_field(schema_of_reference(unit->module->project, reference), attribute->text);
    const Symbol *argument = argument_read_by(reference);
    const Type *type = type_of_schema(arena, schema);
    if (is_remote_state_reference(reference) || attribute->kind != NODE_FIELD) {
        type = &TYPE_FOREIGN;
    } else if (str_is(attribute->text, "id") ||
               (str_is(attribute->text, "arn") && type == &TYPE_STRING)) {
        type = type_with(arena, &TYPE_STRING, 0, IS_EMPTY);
    } else if (argument && argument->type) {
        type = echo(arena, type, argument->type, false);
    }
    Field *field = ARENA_NEW(arena, Field);
    *field = (Field){attribute->text, type, false};
    return type_map(arena, &TYPE_UNKNOWN, field, 1, IS_OPEN);
}

static const Type *infer_resource(const Unit *unit, Node *reference) {
    Arena *arena = arena_of(unit->module);
    Address address = address_of(reference);
    if (!address.attribute) {
        return &TYPE_UNKNOWN;
    }
    if (node_has(reference, FLAG_INTERPOLATED) && str_is(address.attribute->text, "count") &&
        !address.attribute->next) {
        return &TYPE_INT;
    }
    const Type *instance = type_of_instance(unit, reference, address.attribute);
    if (node_is(address.instance, NODE_SPLAT)) {
        bool single = reference->symbol && !reference->symbol->count;
        return follow_splat(arena, instance, single ? 0U : IS_OPEN | IS_EMPTY | HAS_SEVERAL,
                            address.instance, NULL, 0);
    }
    return follow(arena, instance, address.attribute, NULL, 0);
}

static const Type *infer_built_in(Arena *arena, const Node *reference) {
    if (reference_is(reference, "count", "index")) {
        return type_with(arena, type_of_text(arena, &FIRST_INDEX, WAS_INT, NOW_NUMBER), IS_OPEN, 0);
    }
    bool is_text = str_is(reference->text, "path") || str_is(reference->text, "terraform") ||
                   reference_is(reference, "each", "key");
    return is_text ? type_with(arena, &TYPE_STRING, 0, IS_EMPTY) : &TYPE_UNKNOWN;
}

const Type *infer_access(const Unit *unit, Node *access) {
    Arena *arena = arena_of(unit->module);
    if (access->kind == NODE_ACCESS) {
        return follow(arena, access->first->type, access->first->next, NULL, 0);
    }
    const Symbol *symbol = access->symbol;
    if (is_resource_reference(access)) {
        return infer_resource(unit, access);
    }
    if (symbol && symbol->kind == SYMBOL_CALL) {
        return &TYPE_FOREIGN;
    }
    if (!symbol || !symbol->type) {
        return infer_built_in(arena, access);
    }
    Node *name = symbol->kind == SYMBOL_OUTPUT ? access->first->next : access->first;
    return follow(arena, symbol->type, name->next, NULL, 0);
}
