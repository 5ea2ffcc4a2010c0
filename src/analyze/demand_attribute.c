/* How Terraform, a provider or a called module uses the value of an attribute. */
#include "analyze/demand.h"

#include "analyze/bind.h"
#include "analyze/constraint.h"
#include "analyze/symbols.h"
#include "ast/language.h"

/* Free text that is often computed, and whose change replaces the resource. */
#define REPLACING_ARGUMENTS                                                                        \
    "triggers keepers content user_data user_data_base64 custom_data metadata_startup_script "     \
    "container_definitions"

enum { TYPE_SENSITIVE = USE_STRING | USE_COMPARED | USE_COMPARED_TO_WORD };

Want want_of_schema(const Schema *schema) {
    SchemaKind kind = schema_kind(schema);
    return kind == SCHEMA_BOOL ? WANT_BOOL : kind == SCHEMA_NUMBER ? WANT_FLOAT : WANT_ANY;
}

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
    bool is_left = variable->unit->input && !variable->unit->input->selected;
    if (variable->keeps_bools && !is_left) {
        done_by_readers |= USE_DIGITS | USE_NUMBER | USE_QUANTITY;
    }
    unsigned decides = use_flatten(variable->use) & (USE_STRING | USE_COMPARED) ? USE_DECISIVE : 0U;
    return use_with(arena, use_without(arena, variable->use, done_by_readers),
                    USE_BOOLS_APART | decides);
}

/* The variable is already declared for 0.12, so the argument must fit it as it stands. */
static void fit_upgraded_variable(const Symbol *variable, Node *argument) {
    Arena *arena = arena_of(variable->unit->module);
    const Node *fallback = item_value(object_find(item_value(variable->node), "default"));
    const Type *declared = variable->declared;
    Now now = declared ? declared->now : node_is(fallback, NODE_BOOL) ? NOW_BOOL : NOW_ANY;
    const Use *use = variable->use;
    bool scalar = !declared || declared->shape == SHAPE_SCALAR;
    if (converts_bools_itself(variable)) {
        use = use_of_kept_bools(variable);
        if (use_has(use, USE_BOOL) && argument->type->now == NOW_NUMBER) {
            argument->want = WANT_STRING;
        }
    } else if (scalar && (now == NOW_BOOL || now == NOW_NUMBER)) {
        argument->want = now == NOW_BOOL ? WANT_BOOL : WANT_FLOAT;
        use = use_with(arena, NULL, AS_SCALAR | (now == NOW_BOOL ? USE_BOOL : USE_NUMBER));
    } else if (!declared && ((use_has(use, TYPE_SENSITIVE) && !node_is(fallback, NODE_NUMBER)) ||
                             (use_has(use, USE_BOOL) && argument->type->now == NOW_NUMBER))) {
        argument->want = WANT_STRING;
    } else if (use_has(use, USE_BOOL) && type_has(argument->type, IS_CAPITALISED) &&
               !use_has(use, USE_TEXT)) {
        argument->want = WANT_BOOL;
    }
    if (argument->want != WANT_FLOAT && use_flatten(use) & USE_NUMBER) {
        use = use_with(arena, use, USE_TEXT);
    }
    argument->use = use_join(arena, use, use_of_constraint(arena, declared));
}

static void demand_of_target(const Symbol *target, Node *expression) {
    Arena *arena = arena_of(target->unit->module);
    expression->use = target->use;
    if (target->kind != SYMBOL_VARIABLE) {
        return;
    }
    if (!target->unit->legacy) {
        fit_upgraded_variable(target, expression);
        return;
    }
    unsigned shape = AS_SCALAR;
    if (target->type->shape == SHAPE_LIST) {
        shape = AS_LIST;
    } else if (target->type->shape == SHAPE_MAP) {
        shape = AS_MAP;
    }
    const Use *use = target->keeps_bools ? use_of_kept_bools(target) : target->use;
    expression->use = use_with(arena, use, shape);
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

static bool is_ignored(const Symbol *resource, Str name) {
    const Node *lifecycle =
        resource->kind == SYMBOL_RESOURCE ? item_value(resource->lifecycle) : NULL;
    const Node *entries = item_value(object_find(lifecycle, "ignore_changes"));
    for (const Node *entry = node_is(entries, NODE_TUPLE) ? entries->first : entries; entry;
         entry = entry->next) {
        if (str_is(entry->text, "*") || str_starts(name, entry->text)) {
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
    bool reads_something = item_value(value->node)->first != NULL;
    if (!reads_something || is_ignored(value->owner, value->name)) {
        return 0;
    }
    bool replaces = str_among(value->name, REPLACING_ARGUMENTS);
    return USE_ABSOLUTE | USE_STORED | (replaces ? USE_DECISIVE : 0U);
}

/* The AWS provider declares these as strings, and reads them as bools. */
static const Use *use_of_string_flag(Arena *arena, const Symbol *value) {
    Str type = value->owner ? block_label(value->owner->node, 0) : (Str){0};
    const Use *flag = use_with(arena, NULL, AS_SCALAR | USE_BOOL);
    if (str_is(type, "aws_autoscaling_group") && str_is(value->name, "tags")) {
        const Use *text = use_with(arena, NULL, AS_SCALAR | USE_TEXT);
        const Use *tag = use_around_key(arena, STR("propagate_at_launch"), flag);
        tag = use_join(arena, tag,
                       use_join(arena, use_around_key(arena, STR("key"), text),
                                use_around_key(arena, STR("value"), text)));
        tag =
            use_join(arena, tag, use_around_item(arena, use_with(arena, NULL, AS_SCALAR), AS_MAP));
        return use_around_item(arena, tag, AS_LIST);
    }
    return str_is(type, "aws_launch_template") &&
                   str_among(
                       value->name,
                       "ebs_optimized delete_on_termination encrypted associate_public_ip_address")
               ? flag
               : NULL;
}

static void demand_of_argument(Arena *arena, const Symbol *value, Node *expression) {
    const Schema *schema = item_schema(value->node);
    const Type *type = expression->type;
    /* Without a schema, a list or map of scalars is taken to hold strings. */
    bool holds_strings = schema
                             ? schema_kind(schema) == SCHEMA_ANY && str_is(value->name, "defaults")
                             : type->item && type->item->shape != SHAPE_MAP;
    const Use *flag =
        type_has(type, IS_BARE_BOOL | IS_BOOL_WORD) ? use_of_string_flag(arena, value) : NULL;
    expression->want = (uint8_t)want_of_schema(schema);
    expression->use = flag ? flag
                           : use_of_schema(arena, schema,
                                           uses_of_pieces(value) | use_flags(value->use) |
                                               (holds_strings ? USE_TEXT : 0U));
}

void demand_of_attribute(const Symbol *value) {
    Arena *arena = arena_of(value->unit->module);
    Node *expression = item_value(value->node);
    expression->want = WANT_ANY;
    if (value->target && value->unit->readers.count > 1) {
        demand_of_readers(value, expression);
    } else if (value->target) {
        demand_of_target(value->target, expression);
    } else if (value->owner && value->owner->kind >= SYMBOL_RESOURCE &&
               item_is(value->node, "count") && !item_block(item_block(value->node))) {
        expression->want = WANT_INT;
        expression->use = use_with(arena, NULL, AS_SCALAR | USE_NUMBER);
    } else if (is_plugin_argument(value->node)) {
        demand_of_argument(arena, value, expression);
    } else if (value->owner && value->owner->kind == SYMBOL_CALL) {
        bool holds_tags =
            str_ends(value->name, STR("tags")) || str_ends(value->name, STR("labels"));
        expression->use =
            use_with(arena, NULL,
                     USE_UNSEEN | USE_BOOLS_APART | AS_WHOLE |
                         (holds_tags && expression->type->shape == SHAPE_MAP ? USE_TEXT : 0U));
    } else if (!value->unit->legacy) {
        expression->use = use_with(arena, NULL, USE_UNSEEN | AS_WHOLE);
    }
}
