/* Chooses the constraint that keeps a 0.11 variable's behaviour, and accepts all that it accepted.
 * For a scalar, NULL means that it needs none. */
#include "analyze/constraint.h"

#include "analyze/parts.h"
#include "analyze/variable_type.h"
#include "base/unicode.h"

static const Type STRING = {.shape = SHAPE_SCALAR, .now = NOW_STRING};
static const Type NUMBER = {.shape = SHAPE_SCALAR, .now = NOW_NUMBER};
static const Type BOOL = {.shape = SHAPE_SCALAR, .now = NOW_BOOL};

/* Scalars */

/* 0.11 knew only "string", but people also wrote "boolean" and "number". */
static const Type *choose_as_written(Str written, const Type *given, const Use *use) {
    bool works_as_bool = !use_has(use, USE_TEXT) && !type_has(given, IS_NOT_A_FLAG);
    if (str_starts(written, STR("bool")) && works_as_bool) {
        return &BOOL;
    }
    return str_is(written, "number") ? &NUMBER : &STRING;
}

/* default = 3, in var.size + 1 and in var.size == 3 */
static bool is_compared_number(const Type *given, const Use *use) {
    bool is_number =
        given->now == NOW_NUMBER && !type_has(given, IS_INEXACT) && use_has(use, USE_NUMBER);
    return is_number && use_has(use, USE_COMPARED | USE_COMPARED_TO_NUMBER) &&
           !use_has(use, USE_COMPARED_TO_WORD | USE_COMPARED_TO_TEXT);
}

/* An untyped variable is a number by default and a string under -var, so it is declared wherever
 * the difference would show. */
static const Type *choose_scalar(const Type *given, const Use *use) {
    /* 0.12 takes "1" as a condition, and refuses 1. */
    bool is_numeric_condition = use_has(use, USE_BOOL) && given->now & NOW_NUMBER;
    if (use_has(use, USE_STRING) || is_numeric_condition) {
        return &STRING;
    }
    if (is_compared_number(given, use)) {
        return &NUMBER;
    }
    /* In 0.12, true == "true" is false. */
    bool may_be_bool = given->now & NOW_BOOL && type_has(given, IS_BOOL_WORD);
    if (use_has(use, USE_COMPARED) || (may_be_bool && use_has(use, USE_COMPARED_TO_WORD))) {
        return &STRING;
    }
    /* default = true, in count = "${var.enabled}" */
    bool is_bare_bool = given->now == NOW_BOOL && type_has(given, IS_BARE_BOOL);
    if (is_bare_bool && use_has(use, USE_NUMBER) && !use_has(use, USE_TEXT)) {
        return &BOOL;
    }
    return NULL;
}

/* Collections. Here NULL means that only "any" for the whole variable will do. */

static bool holds_only_scalars(const Schema *object) {
    for (size_t i = 0; i < schema_field_count(object); i++) {
        if (!schema_is_scalar(schema_field_at(object, i))) {
            return false;
        }
    }
    return true;
}

typedef enum Nesting { OUTERMOST, NESTED } Nesting;

static const Type *choose_collection(Arena *arena, Shape shape, const Type *given, const Use *use,
                                     Nesting nesting);

static const Type *choose_item(Arena *arena, const Type *given, const Use *use, Nesting holder) {
    Shape shape = shape_of_flags(flags_of_shape(given->shape) | use_flags(use));
    if (shape == SHAPE_SCALAR) {
        return &STRING;
    }
    if (shape_is_collection(shape)) {
        return choose_collection(arena, shape, given, use, NESTED);
    }
    /* list(any) needs items of one type, which deeper or unseen values may well not have. */
    if (shape == SHAPE_UNKNOWN && holder == OUTERMOST && !use_has(use, USE_UNSEEN)) {
        return &TYPE_UNKNOWN;
    }
    return NULL;
}

static const Type *choose_collection(Arena *arena, Shape shape, const Type *given, const Use *use,
                                     Nesting nesting) {
    const Type *item = given->shape == shape ? given->item : &TYPE_NONE;
    /* It becomes a provider's block. */
    if (use && use->schema) {
        if (!holds_only_scalars(use->schema) || item->shape == SHAPE_MIXED) {
            return NULL;
        }
        return type_map(arena, &STRING, NULL, 0, 0);
    }
    /* A few keys that are looked up say nothing of the rest. */
    bool only_keys_are_read = use && use->key_count && !use_has(use->item, AS_SOME_SHAPE);
    if (only_keys_are_read && (item->shape == SHAPE_NONE || item->shape == SHAPE_UNKNOWN)) {
        return NULL;
    }
    const Type *chosen = choose_item(arena, item, use_of_item(arena, use), nesting);
    if (!chosen) {
        return NULL;
    }
    return type_in_shape(arena, chosen, shape, 0);
}

static bool is_always_there_and_read(const Field *field, const Use *read) {
    return !field->optional && read && !use_has(read, AS_OPTIONAL);
}

/* An object type drops other keys and requires its own. That loses nothing only in a root whose
 * items all have the same keys, each of which is read, by name, with no default. */
static const Type *choose_object(Arena *arena, const Type *given, const Use *use) {
    bool shows_every_key = given->shape == SHAPE_MAP && given->count && !type_has(given, IS_OPEN);
    bool is_read_by_keys = use && !use_has(use, AS_WHOLE | DEEP_USES);
    if (!shows_every_key || !is_read_by_keys || use->key_count != given->count) {
        return NULL;
    }
    Field fields[MOST_FIELDS];
    for (size_t i = 0; i < given->count; i++) {
        const Field *field = &given->fields[i];
        if (!is_always_there_and_read(field, use_of_key(arena, use, field->key)) ||
            field->type->shape != SHAPE_SCALAR || !unicode_is_identifier(field->key)) {
            return NULL;
        }
        fields[i] = (Field){field->key, &STRING, false};
    }
    return type_map(arena, &STRING, fields, given->count, 0);
}

static const Type *choose_for_collection(const Symbol *variable, Shape shape, const Type *given) {
    Arena *arena = arena_of(variable->unit->module);
    if (given->shape == SHAPE_LIST && variable->unit->module->is_root) {
        const Type *object = choose_object(arena, given->item, use_of_item(arena, variable->use));
        if (object) {
            return type_list(arena, object, 0);
        }
    }
    const Type *chosen = choose_collection(arena, shape, given, variable->use, OUTERMOST);
    return chosen ? chosen : &TYPE_UNKNOWN;
}

static const Type *choose_for(const Symbol *variable) {
    Shape shape = declared_shape(variable->node);
    /* Any type would convert a bool to "true". Even "any" has -var read a scalar as HCL. */
    if (variable->keeps_bools) {
        return shape == SHAPE_SCALAR ? NULL : &TYPE_UNKNOWN;
    }
    const Type *given = type_of_inputs(variable);
    if (variable->moved_default) {
        given = type_join(arena_of(variable->unit->module), given, variable->moved_default->type);
    }
    bool fits_shape = given->shape == shape || given->shape == SHAPE_NONE;
    if (shape != SHAPE_SCALAR) {
        return fits_shape ? choose_for_collection(variable, shape, given) : &TYPE_UNKNOWN;
    }
    Str written = block_text(variable->node, "type");
    if (written.size) {
        return fits_shape ? choose_as_written(written, given, variable->use) : &TYPE_UNKNOWN;
    }
    return fits_shape ? choose_scalar(given, variable->use) : NULL;
}

void choose_constraints(Project *project) {
    FOR_VECTOR (symbol, project->ordered) {
        if ((*symbol)->kind == SYMBOL_VARIABLE && (*symbol)->unit->release == RELEASE_0_11) {
            (*symbol)->declared = choose_for(*symbol);
        }
    }
}
