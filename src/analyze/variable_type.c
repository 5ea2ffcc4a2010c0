/* Joins what the tree gives to a name, and works out what a variable's constraint makes of it. */
#include "analyze/variable_type.h"

#include "analyze/constraint.h"
#include "analyze/parts.h"
#include "analyze/symbols.h"

/* What is given */

static void take_as_bare(Type *scalar) {
    if (scalar->now & NOW_BOOL && type_has(scalar, IS_BOOL_WORD) && !type_has(scalar, IS_OPEN)) {
        scalar->traits |= IS_BARE_BOOL;
    }
}

/* `required` is the shape that 0.11 required of the symbol, or SHAPE_UNKNOWN. */
static const Type *type_given_by(Arena *arena, const Symbol *input, const Symbol *symbol,
                                 Shape required) {
    /* In a cycle, it may have no type yet. */
    const Type *type = input->type ? input->type : &TYPE_NONE;
    /* 0.11 took tags = [{ ... }] for a map. */
    if (required == SHAPE_MAP && type->shape == SHAPE_LIST) {
        type = type->item;
    }
    if (required != SHAPE_UNKNOWN && type->shape == SHAPE_UNKNOWN) {
        type = type_in_shape(arena, type, required, IS_OPEN);
    }
    /* The caller or the default was upgraded first, and its bools were bare ones. */
    if (symbol->kind == SYMBOL_VARIABLE && symbol->unit->module->release == RELEASE_0_11 &&
        input->unit->release != RELEASE_0_11) {
        type = type_with_scalars(arena, type, take_as_bare);
    }
    return type;
}

const Type *type_of_inputs(const Symbol *symbol) {
    enum { FEW = 64, BATCH = 256 };
    Memory memory = symbol->unit->module->project->memory;
    Shape required = SHAPE_UNKNOWN;
    if (symbol->kind == SYMBOL_VARIABLE && symbol->unit->release == RELEASE_0_11 &&
        symbol->inputs.count) {
        required = declared_shape(symbol->node);
    }
    /* Each of a thousand callers may add a key to `tags`, and so make a new map of all the keys so
     * far. Those are made in scratch memory, and only the last of each batch is kept. */
    size_t count = symbol->inputs.count;
    bool in_batches = count > FEW;
    Arena *arena = in_batches ? memory.scratch : memory.arena;
    const Type *given = &TYPE_NONE;
    for (size_t i = 0; i < count; i++) {
        const Symbol *input = symbol->inputs.items[i];
        given = type_join(arena, given, type_given_by(arena, input, symbol, required));
        bool ends_batch = (i + 1) % BATCH == 0 || i + 1 == count;
        if (in_batches && ends_batch) {
            given = type_copy(memory.arena, given);
            arena_reset(memory.scratch);
        }
    }
    return given;
}

/* What a constraint makes of it. Callers outside the tree may give any other value that fits. */

static const Type *conform(Arena *arena, const Type *given, const Type *constraint, const Use *use);

static const Type *conform_scalar(Arena *arena, const Type *given, const Type *constraint,
                                  const Use *use) {
    Type scalar = {.shape = SHAPE_SCALAR, .now = given->now, .traits = given->traits};
    if (given->shape == SHAPE_SCALAR) {
        scalar = *given;
    }
    if (constraint->shape == SHAPE_SCALAR) {
        scalar.now = constraint->now;
    } else {
        scalar.now |= NOW_STRING; /* which is what -var gives */
    }
    scalar.traits |= IS_OPEN;
    if (scalar.now & NOW_STRING) {
        scalar.traits |= IS_EMPTY;
    }
    /* Where digits are needed, the bools are rewritten where they are given. */
    if (use_has(use, USE_DIGITS)) {
        scalar.traits &= ~(unsigned)IS_BARE_BOOL;
    }
    return type_new(arena, scalar);
}

static const Type *conform_item(Arena *arena, const Type *given, const Type *constraint,
                                const Use *use) {
    const Use *item_use = NULL;
    if (use) {
        item_use = use_with(arena, use->item, use->flags & DEEP_USES);
    }
    const Type *item = given->item ? given->item : &TYPE_NONE;
    return conform(arena, item, type_item(constraint), item_use);
}

static unsigned traits_of_conformed(const Type *given, const Type *constraint) {
    unsigned traits = ANY_LIST_TRAITS;
    if (type_has(given, HAS_SEVERAL)) {
        traits |= given->traits & IS_UNORDERED;
    }
    /* A set stays one only under "any". */
    const Type *decides_kind = shape_is_uncertain(constraint->shape) ? given : constraint;
    return traits | (decides_kind->traits & IS_SET);
}

/* object({ name = string }) has exactly its own keys. */
static const Type *conform_object(Arena *arena, const Type *given, const Type *constraint,
                                  const Use *use) {
    Field fields[MOST_FIELDS];
    for (size_t i = 0; i < constraint->count; i++) {
        Str key = constraint->fields[i].key;
        const Field *visible = type_field(given, key);
        const Type *value =
            conform(arena, visible ? visible->type : &TYPE_NONE,
                    type_at_key(arena, constraint, key), use_of_key(arena, use, key));
        fields[i] = (Field){key, value, false};
    }
    const Type *item = conform_item(arena, given, constraint, use);
    return type_map(arena, item, fields, constraint->count, 0);
}

static const Type *conform_map(Arena *arena, const Type *given, const Type *constraint,
                               const Use *use) {
    if (constraint->shape == SHAPE_MAP && constraint->count) {
        return conform_object(arena, given, constraint, use);
    }
    Field fields[MOST_FIELDS];
    for (size_t i = 0; i < given->count; i++) {
        Str key = given->fields[i].key;
        const Type *value = conform(arena, given->fields[i].type, type_item(constraint),
                                    use_of_key(arena, use, key));
        fields[i] = (Field){key, value, .optional = true};
    }
    const Type *item = conform_item(arena, given, constraint, use);
    return type_map(arena, item, fields, given->count, traits_of_conformed(given, constraint));
}

static const Type *conform(Arena *arena, const Type *given, const Type *constraint,
                           const Use *use) {
    Shape shape = shape_is_uncertain(constraint->shape) ? given->shape : constraint->shape;
    if (shape == SHAPE_SCALAR) {
        return conform_scalar(arena, given, constraint, use);
    }
    if (shape == SHAPE_NONE) {
        return &TYPE_UNKNOWN;
    }
    if (shape_is_uncertain(shape)) {
        return given;
    }
    if (given->shape != shape) {
        given = &TYPE_NONE;
    }
    if (shape == SHAPE_MAP) {
        return conform_map(arena, given, constraint, use);
    }
    const Type *item = conform_item(arena, given, constraint, use);
    return type_list(arena, item, traits_of_conformed(given, constraint));
}

/* What 0.11 made of it, where 0.12 will have no constraint */

static const Type *conform_to_old_shape(const Symbol *variable, const Type *given) {
    Arena *arena = arena_of(variable->unit->module);
    Shape shape = declared_shape(variable->node);
    /* A list given to an undeclared string never got past 0.11's plan; its intent is plain. */
    if (shape == SHAPE_SCALAR && given->item) {
        shape = given->shape;
    }
    /* The bools of other variables are digits by now, wherever their text matters. */
    const Use *use = variable->keeps_bools ? NULL : variable->use;
    if (shape != SHAPE_SCALAR) {
        return conform(arena, given, type_in_shape(arena, &TYPE_UNKNOWN, shape, 0), use);
    }
    if (shape_is_uncertain(given->shape)) {
        given = &TYPE_UNKNOWN;
    }
    return conform_scalar(arena, given, &TYPE_UNKNOWN, use);
}

static void take_as_any_type(Type *scalar) {
    scalar->now = NOW_ANY;
}

static const Type *type_of_untyped_variable(const Symbol *variable, const Type *given) {
    Arena *arena = arena_of(variable->unit->module);
    const Type *type = conform_to_old_shape(variable, given);
    /* Nothing converts what callers outside the tree pass. Any other variable is given a type
     * wherever the difference would show. */
    if (variable->keeps_bools || variable->declared) {
        type = type_with_scalars(arena, type, take_as_any_type);
    }
    /* Code that tests var.x == 1 is likely to be given a 1. */
    if (variable->keeps_bools && use_has(variable->use, USE_COMPARED_TO_DIGIT)) {
        type = type_with(arena, type, IS_SHOWN_NUMBER, 0);
    }
    return type;
}

/* The run that upgrades its module will see other callers, or none, and may choose another type. */
static bool may_become_string_or_number(const Symbol *variable) {
    return variable->unit->release == RELEASE_0_11 && is_left_for_another_run(variable) &&
           variable->declared && variable->declared->shape == SHAPE_SCALAR &&
           variable->declared->now != NOW_BOOL && !block_text(variable->node, "type").size;
}

static void take_as_string_or_number(Type *scalar) {
    scalar->now = NOW_STRING | NOW_NUMBER;
}

const Type *type_of_variable(const Symbol *variable, const Type *given) {
    Arena *arena = arena_of(variable->unit->module);
    const Type *constraint = variable->declared ? variable->declared : &TYPE_UNKNOWN;
    bool is_old = variable->unit->release == RELEASE_0_11 || variable->keeps_bools;
    if (is_old && constraint->shape == SHAPE_UNKNOWN) {
        return type_of_untyped_variable(variable, given);
    }
    const Type *type = conform(arena, given, constraint, variable->use);
    if (may_become_string_or_number(variable)) {
        return type_with_scalars(arena, type, take_as_string_or_number);
    }
    return type;
}
