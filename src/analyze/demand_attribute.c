/* How Terraform, a provider or a called module uses the value of an attribute. */
#include "analyze/demand.h"

#include "analyze/bind.h"
#include "analyze/constraint.h"
#include "analyze/parts.h"
#include "analyze/symbols.h"
#include "schema/facts.h"
#include "syntax/tree/language.h"

Want want_of_schema(const Schema *schema) {
    switch (schema_kind(schema)) {
    case SCHEMA_BOOL:
        return WANT_BOOL;
    case SCHEMA_NUMBER:
        return WANT_FLOAT;
    default:
        return WANT_ANY;
    }
}

/* Values that are given to a variable, a local or an output */

/* Whether an upgraded variable takes a bool as it is, and its module writes 0.11's text for it. */
static bool converts_bools_itself(const Symbol *variable) {
    bool takes_any = !variable->declared || variable->declared->shape == SHAPE_UNKNOWN;
    return takes_any && (variable->keeps_bools || use_flatten(variable->use) & USE_BOOLS_APART);
}

/* What a variable that keeps its bools asks of the values that it is given. */
static const Use *use_of_kept_bools(const Symbol *variable) {
    Arena *arena = arena_of(variable->unit->module);
    unsigned done_by_readers = USE_STRING | USE_COMPARED;
    /* A module that is left for a later run may not then see that it is given a bool. */
    if (variable->keeps_bools && !is_left_for_another_run(variable)) {
        done_by_readers |= USE_DIGITS | USE_NUMBER | USE_QUANTITY;
    }
    unsigned added = USE_BOOLS_APART;
    if (use_flatten(variable->use) & (USE_STRING | USE_COMPARED)) {
        added |= USE_DECISIVE;
    }
    return use_with(arena, use_without(arena, variable->use, done_by_readers), added);
}

static const Node *default_of(const Symbol *variable) {
    return item_value(object_find(item_value(variable->node), "default"));
}

/* Whether an upgraded variable takes only the one kind of scalar. */
static bool takes_only(const Symbol *variable, Now now) {
    if (variable->declared) {
        return variable->declared->shape == SHAPE_SCALAR && variable->declared->now == now;
    }
    return now == NOW_BOOL && node_is(default_of(variable), NODE_BOOL);
}

/* 0.12 takes "1" as a condition, and refuses 1. */
static bool is_number_for_condition(const Node *argument, const Use *use) {
    return use_has(use, USE_BOOL) && argument->type->now == NOW_NUMBER;
}

/* For an upgraded variable that may well be given a string, as every scalar was in 0.11. */
static Want want_of_text_variable(const Symbol *variable, const Node *argument) {
    const Use *use = variable->use;
    if (!variable->declared) {
        /* Nothing converts the argument, and var.port == "80" is false for the number. */
        bool tells_types_apart = use_has(use, USE_STRING | USE_COMPARED | USE_COMPARED_TO_WORD);
        if ((tells_types_apart && !node_is(default_of(variable), NODE_NUMBER)) ||
            is_number_for_condition(argument, use)) {
            return WANT_STRING;
        }
    }
    /* 0.12 refuses "True" as a condition. */
    bool is_only_condition = use_has(use, USE_BOOL) && !use_has(use, USE_TEXT);
    if (is_only_condition && type_has(argument->type, IS_CAPITALISED)) {
        return WANT_BOOL;
    }
    return argument->want;
}

/* The variable is already declared for 0.12, so the argument must fit it as it stands. */
static void fit_upgraded_variable(const Symbol *variable, Node *argument) {
    Arena *arena = arena_of(variable->unit->module);
    if (converts_bools_itself(variable)) {
        argument->use = use_of_kept_bools(variable);
        if (is_number_for_condition(argument, argument->use)) {
            argument->want = WANT_STRING;
        }
    } else if (takes_only(variable, NOW_BOOL)) {
        demand(argument, WANT_BOOL, use_of_flags(arena, AS_SCALAR | USE_BOOL));
    } else if (takes_only(variable, NOW_NUMBER)) {
        demand(argument, WANT_FLOAT, use_of_flags(arena, AS_SCALAR | USE_NUMBER));
    } else {
        demand(argument, want_of_text_variable(variable, argument), variable->use);
    }
    /* The module counts with it and will not convert a bool, which must then arrive as a digit. */
    if (argument->want != WANT_FLOAT && use_flatten(argument->use) & USE_NUMBER) {
        argument->use = use_with(arena, argument->use, USE_TEXT);
    }
    argument->use = use_join(arena, argument->use, use_of_constraint(arena, variable->declared));
}

static void fit_old_variable(const Symbol *variable, Node *argument) {
    Arena *arena = arena_of(variable->unit->module);
    unsigned shape = AS_SCALAR;
    if (shape_is_collection(variable->type->shape)) {
        shape = flags_of_shape(variable->type->shape);
    }
    const Use *use = variable->keeps_bools ? use_of_kept_bools(variable) : variable->use;
    argument->use = use_with(arena, use, shape);
    if (variable->declared && shape_is_collection(variable->declared->shape)) {
        const Use *required = use_of_constraint(arena, variable->declared);
        argument->use = use_join(arena, argument->use, required);
    }
}

static void demand_of_target(const Symbol *target, Node *expression) {
    if (target->kind != SYMBOL_VARIABLE) {
        expression->use = target->use;
    } else if (target->unit->release == RELEASE_0_11) {
        fit_old_variable(target, expression);
    } else {
        fit_upgraded_variable(target, expression);
    }
}

/* A variable file that several modules read must suit them all. */
static void demand_of_readers(const Symbol *value, Node *expression) {
    Symbols variables = variables_set_by(value->unit, value->name);
    const Use *use = NULL;
    FOR_VECTOR (variable, variables) {
        demand_of_target(*variable, expression);
        use = use_join(arena_of(value->unit->module), use, expression->use);
    }
    expression->use = use;
}

/* Arguments of providers and provisioners */

bool is_ignored(const Symbol *owner, Str name) {
    if (owner->kind != SYMBOL_RESOURCE) {
        return false;
    }
    const Node *entry = item_value(object_find(item_value(owner->lifecycle), "ignore_changes"));
    if (node_is(entry, NODE_TUPLE)) {
        entry = entry->first;
    }
    for (; entry; entry = entry->next) {
        if (str_among(entry->text, "* all") || str_starts(name, entry->text)) {
            return true;
        }
    }
    return false;
}

/* A command may change folder, or start a script that does, before it uses a path. */
static unsigned path_uses_of_provisioner(const Symbol *value, const Node *provisioner) {
    bool runs_here = str_is(block_label(provisioner, 0), "local-exec");
    return runs_here && !item_is(value->node, "working_dir") ? USE_ABSOLUTE : 0U;
}

/* Most paths that a data source takes name a file to read, and these do not. */
static unsigned path_uses_of_data_source(const Symbol *value) {
    if (str_among(value->name, "template content")) {
        return USE_ABSOLUTE | USE_STORED;
    }
    /* ["python", "${path.module}/probe.py"] is fine as it is, unless it runs somewhere else. */
    bool runs_elsewhere = str_is(value->name, "program") &&
                          object_find(item_value(value->owner->node), "working_dir");
    return runs_elsewhere || str_among(value->name, "vars inputs query") ? USE_ABSOLUTE : 0U;
}

/* What becomes of the text that an argument is given, and so of each piece of that text. */
static unsigned uses_of_pieces(const Symbol *value) {
    const Node *block = item_block(value->node);
    if (item_is(block, "provisioner")) {
        return path_uses_of_provisioner(value, block);
    }
    if (!value->owner || item_is(block, "connection")) {
        return 0;
    }
    if (value->owner->kind == SYMBOL_DATA) {
        return path_uses_of_data_source(value);
    }
    bool reads_something = expression_of(value)->first != NULL;
    if (!reads_something || is_ignored(value->owner, value->name)) {
        return 0;
    }
    bool replaces = facts_list(&FACTS_REPLACING_ARGUMENTS, value->name);
    return USE_ABSOLUTE | USE_STORED | (replaces ? USE_DECISIVE : 0U);
}

/* tags = [{ key = "Name", value = "web", propagate_at_launch = true }]. `keys` starts with the
 * flag. */
static const Use *use_of_maps_with_flag(Arena *arena, Str keys) {
    const Use *flag = use_of_flags(arena, AS_SCALAR | USE_BOOL);
    const Use *text = use_of_flags(arena, AS_SCALAR | USE_TEXT);
    const Use *map = use_around_key(arena, str_cut(&keys, ' '), flag);
    while (keys.size) {
        map = use_join(arena, map, use_around_key(arena, str_cut(&keys, ' '), text));
    }
    map = use_join(arena, map, use_around_item(arena, use_of_flags(arena, AS_SCALAR), AS_MAP));
    return use_around_item(arena, map, AS_LIST);
}

/* For an argument that a provider declares as a string and reads as a bool. NULL for any other. */
static const Use *use_of_string_flag(Arena *arena, const Symbol *value) {
    if (!value->owner) {
        return NULL;
    }
    Str type = block_label(value->owner->node, 0);
    const char *flags = fact_text(&FACTS_STRING_FLAGS, type);
    if (flags && str_among(value->name, flags)) {
        return use_of_flags(arena, AS_SCALAR | USE_BOOL);
    }
    Str words = fact_of(&FACTS_FLAGS_IN_MAPS, type);
    if (words.size && str_equal(str_cut(&words, ' '), value->name)) {
        return use_of_maps_with_flag(arena, words);
    }
    return NULL;
}

/* Whether an argument with no type in the schema is taken to hold strings. */
static bool holds_strings(const Symbol *value, const Schema *schema) {
    /* The defaults of a remote state, whose outputs were all strings. */
    if (schema) {
        return schema_kind(schema) == SCHEMA_ANY && str_is(value->name, "defaults");
    }
    /* Maps in a list may be blocks, with arguments of any type. */
    const Type *item = expression_of(value)->type->item;
    return item && item->shape != SHAPE_MAP;
}

static void demand_of_argument(Arena *arena, const Symbol *value, Node *expression) {
    const Schema *schema = item_schema(value->node);
    const Use *use = NULL;
    if (type_has(expression->type, IS_BARE_BOOL | IS_BOOL_WORD)) {
        use = use_of_string_flag(arena, value);
    }
    if (!use) {
        unsigned of_strings = uses_of_pieces(value) | use_flags(value->use);
        if (holds_strings(value, schema)) {
            of_strings |= USE_TEXT;
        }
        use = use_of_schema(arena, schema, of_strings);
    }
    if (use_has(use, USE_NUMBER) && is_resource_or_data(value->owner) && !value->owner->count) {
        use = use_with(arena, use, AS_SURE_NUMBER);
    }
    demand(expression, want_of_schema(schema), use);
}

/* Other values */

/* An argument of a module that is not in the tree. */
static const Use *use_by_unseen_module(Arena *arena, const Symbol *value) {
    unsigned flags = USE_UNSEEN | USE_BOOLS_APART | AS_WHOLE | AS_UNSEEN_ARGUMENT;
    bool names_tags = str_ends(value->name, STR("tags")) || str_ends(value->name, STR("labels"));
    if (names_tags && expression_of(value)->type->shape == SHAPE_MAP) {
        flags |= USE_TEXT;
    }
    return use_of_flags(arena, flags);
}

static bool is_resource_count(const Symbol *value) {
    return is_resource_or_data(value->owner) && item_is(value->node, "count") &&
           !item_block(item_block(value->node));
}

void demand_of_attribute(const Symbol *value) {
    Arena *arena = arena_of(value->unit->module);
    Node *expression = expression_of(value);
    expression->want = WANT_ANY;
    if (value->target && value->unit->readers.count > 1) {
        demand_of_readers(value, expression);
    } else if (value->target) {
        demand_of_target(value->target, expression);
    } else if (is_resource_count(value)) {
        demand(expression, WANT_INT, use_of_flags(arena, AS_SCALAR | USE_NUMBER | AS_SURE_NUMBER));
    } else if (is_plugin_argument(value->node)) {
        demand_of_argument(arena, value, expression);
    } else if (symbol_is(value->owner, SYMBOL_CALL)) {
        expression->use = use_by_unseen_module(arena, value);
    } else if (value->unit->release != RELEASE_0_11) {
        expression->use = use_of_flags(arena, USE_UNSEEN | AS_WHOLE);
    }
}
