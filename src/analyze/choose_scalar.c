/* Chooses between string, number and bool for a 0.11 variable.
 *
 * Every scalar was a string in 0.11, so string accepts all that it accepted. A variable is a number
 * or a bool only where its uses would refuse anything else, and the tree gives it nothing else. */
#include "analyze/choose_scalar.h"

#include "analyze/values.h"

const Type CONSTRAINT_STRING = {.shape = SHAPE_SCALAR, .now = NOW_STRING};
static const Type CONSTRAINT_NUMBER = {.shape = SHAPE_SCALAR, .now = NOW_NUMBER};
static const Type CONSTRAINT_BOOL = {.shape = SHAPE_SCALAR, .now = NOW_BOOL};

/* What the tree gives it */

/* The variable that a value only hands on, directly or through locals; NULL for any other value. */
static const Symbol *variable_handed_on(const Symbol *value) {
    enum { MOST_LOCALS = 8 };
    for (int locals = 0; locals < MOST_LOCALS; locals++) {
        const Node *read = expression_of(value);
        if (node_lone_interpolation(read)) {
            read = node_lone_interpolation(read);
        }
        if (read->kind != NODE_REFERENCE || !node_has_one_child(read)) {
            return NULL;
        }
        if (symbol_is(read->symbol, SYMBOL_VARIABLE)) {
            return read->symbol;
        }
        if (!symbol_is(read->symbol, SYMBOL_LOCAL) || read->symbol->inputs.count != 1) {
            return NULL;
        }
        value = read->symbol->inputs.items[0];
    }
    return NULL;
}

/* "1" does not count as a bool: its callers may well pass 1, which bool refuses. */
static bool spells_only(const Type *type, Now now) {
    for (size_t i = 0; i < type_value_count(type); i++) {
        Str text = type->values[i];
        bool spells_it =
            now == NOW_BOOL ? str_among(text, "true false") : is_canonical_number(text);
        if (!spells_it) {
            return false;
        }
    }
    return true;
}

/* Whether 0.12 converts every value that the input may have, and loses nothing by it. */
static bool surely_converts(const Symbol *input, Now now) {
    const Symbol *source = variable_handed_on(input);
    if (source) {
        return source->declared && source->declared->now == now;
    }
    const Type *type = input->type;
    if (!type || type->shape != SHAPE_SCALAR || type_has(type, IS_INEXACT)) {
        return false;
    }
    bool is_otherwise_string = (type->now & ~now) == NOW_STRING;
    bool shows_every_text = is_otherwise_string && !type_has(type, IS_OPEN);
    return type->now == now || (shows_every_text && spells_only(type, now));
}

/* A variable file that belongs to no module may be passed to any that can be run. */
static bool has_other_stray_value(const Symbol *variable, Now now) {
    const Module *module = variable->unit->module;
    const StrayValues *strays = module->input->stray_values;
    if (!strays || (module->callers.count && !module->is_run)) {
        return false;
    }
    const Map *names = now == NOW_BOOL ? &strays->not_bools : &strays->not_numbers;
    return map_get(names, variable->name) != NULL;
}

static bool is_given_only(const Symbol *variable, Now now) {
    if (has_other_stray_value(variable, now)) {
        return false;
    }
    FOR_VECTOR (input, variable->inputs) {
        if (!surely_converts(*input, now)) {
            return false;
        }
    }
    return true;
}

/* What is done with it */

static bool is_flag(const Symbol *variable, const Type *given) {
    const Use *use = variable->use;
    if (use_has(use, USE_TEXT | USE_STRING | USE_QUANTITY | USE_COMPARED_TO_TEXT)) {
        return false;
    }
    /* A module that is not in the tree may test var.enabled == "true", which true would fail. */
    if (use_has(use, USE_UNSEEN) && use_has(use, USE_BOOLS_APART)) {
        return false;
    }
    /* count = "${var.enabled}" may be given 2, and unseen code may take any text. */
    bool is_only_tested = use_has(use, USE_BOOL) && !use_has(use, USE_NUMBER | USE_UNSEEN);
    return (is_only_tested || type_has(given, IS_BARE_BOOL)) && is_given_only(variable, NOW_BOOL);
}

/* A caller must pass something for a variable with no default. For a resource that it turns off,
 * that is often "", which 0.11 then never read as a number. */
static bool may_be_given_a_blank(const Symbol *variable) {
    bool has_default = object_find(item_value(variable->node), "default") != NULL;
    bool is_set_in_root = variable->unit->module->is_root && variable->inputs.count;
    return !has_default && !is_set_in_root && use_has(variable->use, USE_QUANTITY) &&
           !use_has(variable->use, AS_SURE_NUMBER);
}

/* A module that is not in the tree may test var.size == 3 by now, which "3" would fail. A version
 * is still text: as a number, 10.10 is 10.1. */
static bool must_reach_module_as_number(const Symbol *variable, const Type *given) {
    return use_has(variable->use, AS_UNSEEN_ARGUMENT) && type_has(given, IS_SHOWN_NUMBER) &&
           !type_has(given, IS_FRACTION) && !str_contains(variable->name, "version");
}

static bool is_number(const Symbol *variable, const Type *given) {
    const Use *use = variable->use;
    /* 0.12 takes "1" as a condition, and refuses 1. */
    if (use_has(use, USE_BOOL | USE_STRING | USE_COMPARED_TO_WORD | USE_COMPARED_TO_TEXT)) {
        return false;
    }
    /* As a number, "1.50" would be printed as "1.5". */
    if (use_has(use, USE_SPELLING) && type_has(given, IS_FRACTION)) {
        return false;
    }
    bool is_counted = use_has(use, USE_NUMBER) && !may_be_given_a_blank(variable);
    bool is_unused_number = !variable->readers && type_has(given, IS_SHOWN_NUMBER);
    return (is_counted || is_unused_number || must_reach_module_as_number(variable, given)) &&
           is_given_only(variable, NOW_NUMBER);
}

static bool needs_string(const Type *given, const Use *use) {
    bool tests_a_number = use_has(use, USE_BOOL) && given->now & NOW_NUMBER;
    return use_has(use, USE_STRING | USE_COMPARED | USE_COMPARED_TO_WORD) || tests_a_number;
}

/* After 0.11, a variable with no type hands a number or a list on to an output as it is. */
static bool may_hand_on_other_type(const Symbol *variable, const Type *given) {
    bool may_be_collection = !variable->inputs.count && !use_has(variable->use, AS_SCALAR);
    return variable->unit->module->may_be_later && use_has(variable->use, AS_WHOLE) &&
           (given->now & NOW_NUMBER || may_be_collection);
}

/* Whether other code must get its value as it is, which string would not allow. */
static bool must_stay_open(const Symbol *variable, const Type *given) {
    bool gives_bool_to_unseen = type_has(given, IS_BARE_BOOL) && use_has(variable->use, USE_UNSEEN);
    return (gives_bool_to_unseen || may_hand_on_other_type(variable, given)) &&
           !needs_string(given, variable->use);
}

const Type *choose_scalar(const Symbol *variable, const Type *given) {
    if (is_flag(variable, given)) {
        return &CONSTRAINT_BOOL;
    }
    if (is_number(variable, given)) {
        return &CONSTRAINT_NUMBER;
    }
    return must_stay_open(variable, given) ? NULL : &CONSTRAINT_STRING;
}

const Type *choose_as_written(Str written, const Type *given, const Use *use) {
    bool works_as_bool = !use_has(use, USE_TEXT) && !type_has(given, IS_NOT_A_FLAG);
    if (str_starts(written, STR("bool")) && works_as_bool) {
        return &CONSTRAINT_BOOL;
    }
    return str_is(written, "number") ? &CONSTRAINT_NUMBER : &CONSTRAINT_STRING;
}
