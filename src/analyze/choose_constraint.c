/* Chooses the constraint that keeps a 0.11 variable's behaviour, and accepts all that it accepted.
 * choose_scalar.c has the scalars. For a part of a collection, NULL means that only "any" for the
 * whole variable will do. */
#include "analyze/constraint.h"

#include "analyze/choose_scalar.h"
#include "analyze/parts.h"
#include "analyze/variable_type.h"
#include "base/unicode.h"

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
        return &CONSTRAINT_STRING;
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
        return type_map(arena, &CONSTRAINT_STRING, NULL, 0, 0);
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
        fields[i] = (Field){field->key, &CONSTRAINT_STRING, false};
    }
    return type_map(arena, &CONSTRAINT_STRING, fields, given->count, 0);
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

static bool has_unknown_items(const Type *type) {
    while (type->item) {
        type = type->item;
    }
    return type->shape == SHAPE_UNKNOWN;
}

/* One caller that hands on a list of unknown items does not undo what the others show. */
static const Type *type_shown_by_inputs(const Symbol *variable, const Type *given) {
    Arena *arena = arena_of(variable->unit->module);
    if (!has_unknown_items(given) || use_has(variable->use, USE_UNSEEN)) {
        return given;
    }
    const Type *shown = &TYPE_NONE;
    FOR_VECTOR (input, variable->inputs) {
        const Type *type = (*input)->type;
        if (type && type->shape == given->shape && !has_unknown_items(type)) {
            shown = type_join(arena, shown, type);
        } else if (type && type_has(type, IS_FOREIGN)) {
            return given;
        }
    }
    return shown->item && shown->item->shape == SHAPE_MAP ? shown : given;
}

void choose_collection_constraint(Symbol *variable) {
    Shape shape = declared_shape(variable->node);
    if (shape == SHAPE_SCALAR) {
        return;
    }
    /* Any other type would convert a bool to "true". */
    variable->declared = &TYPE_UNKNOWN;
    if (variable->keeps_bools) {
        return;
    }
    const Type *given = type_of_inputs(variable);
    if (variable->moved_default) {
        given = type_join(arena_of(variable->unit->module), given, variable->moved_default->type);
    } else {
        given = type_shown_by_inputs(variable, given);
    }
    if (given->shape == shape || given->shape == SHAPE_NONE) {
        variable->declared = choose_for_collection(variable, shape, given);
    }
}

static const Type *choose_for_scalar(const Symbol *variable) {
    /* A type would convert a bool to "true". */
    if (variable->keeps_bools) {
        return NULL;
    }
    const Type *given = type_of_inputs(variable);
    bool fits_shape = given->shape == SHAPE_SCALAR || given->shape == SHAPE_NONE;
    Str written = block_text(variable->node, "type");
    if (written.size) {
        return fits_shape ? choose_as_written(written, given, variable->use) : &TYPE_UNKNOWN;
    }
    /* 0.11 did not check a value that it could not know before the apply. */
    bool is_meant_as_collection = use_has(variable->use, AS_LIST | AS_MAP);
    return fits_shape && !is_meant_as_collection ? choose_scalar(variable, given) : NULL;
}

void choose_scalar_constraints(Project *project) {
    FOR_VECTOR (entry, project->ordered) {
        Symbol *symbol = *entry;
        if (symbol->kind == SYMBOL_VARIABLE && symbol->unit->release == RELEASE_0_11 &&
            declared_shape(symbol->node) == SHAPE_SCALAR) {
            symbol->declared = choose_for_scalar(symbol);
        }
    }
}
