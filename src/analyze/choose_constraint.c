/* The constraint that keeps a 0.11 variable's behaviour, and accepts all that it accepted. */
#include "analyze/constraint.h"

#include "base/unicode.h"

enum { SHAPES = AS_SCALAR | AS_LIST | AS_MAP };

static const Type STRING = {.shape = SHAPE_SCALAR, .now = NOW_STRING};
static const Type NUMBER = {.shape = SHAPE_SCALAR, .now = NOW_NUMBER};
static const Type BOOL = {.shape = SHAPE_SCALAR, .now = NOW_BOOL};

/* An untyped variable is a number by default and a string under -var, so it is declared wherever
 * the difference would show. */
static const Type *choose_scalar(const Symbol *variable, const Type *given) {
    unsigned use = use_flags(variable->use);
    Str written = block_text(variable->node, "type");
    if (written.size) {
        bool meant_bool = str_starts(written, STR("bool")) && !(use & USE_TEXT) &&
                          !type_has(given, IS_NOT_A_FLAG);
        return meant_bool ? &BOOL : str_is(written, "number") ? &NUMBER : &STRING;
    }
    if (use & USE_STRING || (use & USE_BOOL && given->now & NOW_NUMBER)) {
        return &STRING;
    }
    if (given->now == NOW_NUMBER && use & USE_NUMBER &&
        use & (USE_COMPARED | USE_COMPARED_TO_NUMBER) &&
        !(use & (USE_COMPARED_TO_WORD | USE_COMPARED_TO_TEXT)) && !type_has(given, IS_INEXACT)) {
        return &NUMBER;
    }
    if (use & USE_COMPARED ||
        (use & USE_COMPARED_TO_WORD && given->now & NOW_BOOL && type_has(given, IS_BOOL_WORD))) {
        return &STRING;
    }
    bool counts = use & USE_NUMBER && !(use & USE_TEXT);
    return counts && given->now == NOW_BOOL && type_has(given, IS_BARE_BOOL) ? &BOOL : NULL;
}

static bool holds_only_scalars(const Schema *object) {
    for (size_t i = 0; i < schema_field_count(object); i++) {
        SchemaKind kind = schema_kind(schema_field_at(object, i));
        if (kind == SCHEMA_ANY || kind > SCHEMA_BOOL) {
            return false;
        }
    }
    return true;
}

static Shape shape_shown(const Type *given, const Use *use) {
    static const unsigned flags[] = {[SHAPE_SCALAR] = AS_SCALAR,
                                     [SHAPE_LIST] = AS_LIST,
                                     [SHAPE_MAP] = AS_MAP,
                                     [SHAPE_MIXED] = SHAPES,
                                     [SHAPE_UNKNOWN] = 0};
    unsigned shapes = flags[given->shape] | (use_flags(use) & SHAPES);
    return !shapes               ? SHAPE_UNKNOWN
           : shapes == AS_SCALAR ? SHAPE_SCALAR
           : shapes == AS_LIST   ? SHAPE_LIST
           : shapes == AS_MAP    ? SHAPE_MAP
                                 : SHAPE_MIXED;
}

/* NULL where only "any" for the whole variable will do. */
static const Type *choose(Arena *arena, Shape shape, const Type *given, const Use *use,
                          bool nested) {
    if (shape == SHAPE_SCALAR || shape >= SHAPE_MIXED) {
        return shape == SHAPE_SCALAR ? &STRING : NULL;
    }
    const Type *item = given->shape == shape ? given->item : &TYPE_NONE;
    const Use *item_use = use_of_item(arena, use);
    if (use && use->schema) {
        return holds_only_scalars(use->schema) && shape_shown(item, NULL) != SHAPE_MIXED
                   ? type_map(arena, &STRING, NULL, 0, 0)
                   : NULL;
    }
    /* A few keys that are looked up say nothing of the rest. */
    bool only_keys = use && use->key_count && !use_has(use->item, SHAPES);
    if (only_keys && (item->shape == SHAPE_NONE || item->shape == SHAPE_UNKNOWN)) {
        return NULL;
    }
    Shape item_shape = shape_shown(item, item_use);
    const Type *chosen = item_shape == SHAPE_UNKNOWN && !nested && !use_has(item_use, USE_UNSEEN)
                             ? &TYPE_UNKNOWN
                             : choose(arena, item_shape, item, item_use, true);
    return !chosen               ? NULL
           : shape == SHAPE_LIST ? type_list(arena, chosen, 0)
                                 : type_map(arena, chosen, NULL, 0, 0);
}

/* An object type drops other keys and requires its own. That loses nothing only in a root whose
 * items all have the same keys, each of which is read, by name, with no default. */
static const Type *choose_object(Arena *arena, const Type *given, const Use *use) {
    if (given->shape != SHAPE_MAP || type_has(given, IS_OPEN) || !use ||
        use_has(use, AS_WHOLE | DEEP_USES) || !given->count || use->key_count != given->count) {
        return NULL;
    }
    Field *fields = ARENA_ARRAY(arena, Field, given->count);
    for (size_t i = 0; i < given->count; i++) {
        const Field *field = &given->fields[i];
        const Use *read = use_of_key(arena, use, field->key);
        if (field->optional || field->type->shape != SHAPE_SCALAR || !read ||
            use_has(read, AS_OPTIONAL) || !unicode_is_identifier(field->key)) {
            return NULL;
        }
        fields[i] = (Field){field->key, &STRING, false};
    }
    return type_map(arena, &STRING, fields, given->count, 0);
}

static const Type *choose_for(const Symbol *variable) {
    Arena *arena = arena_of(variable->unit->module);
    const Type *given = type_of_inputs(variable);
    Shape shape = declared_shape(variable->node);
    /* Any type would convert a bool to "true". Even "any" has -var read a scalar as HCL. */
    if (variable->keeps_bools) {
        return shape == SHAPE_SCALAR ? NULL : &TYPE_UNKNOWN;
    }
    if (variable->moved_default) {
        given = type_join(arena, given, variable->moved_default->type);
    }
    if (given->shape != shape && given->shape != SHAPE_NONE) {
        return shape == SHAPE_SCALAR && !block_text(variable->node, "type").size ? NULL
                                                                                 : &TYPE_UNKNOWN;
    }
    if (shape == SHAPE_SCALAR) {
        return choose_scalar(variable, given);
    }
    const Type *object = given->shape == SHAPE_LIST && variable->unit->module->is_root
                             ? choose_object(arena, given->item, use_of_item(arena, variable->use))
                             : NULL;
    const Type *chosen =
        object ? type_list(arena, object, 0) : choose(arena, shape, given, variable->use, false);
    return chosen ? chosen : &TYPE_UNKNOWN;
}

void choose_constraints(Project *project) {
    FOR_VECTOR (symbol, project->ordered) {
        if ((*symbol)->kind == SYMBOL_VARIABLE && (*symbol)->unit->legacy) {
            (*symbol)->declared = choose_for(*symbol);
        }
    }
}
