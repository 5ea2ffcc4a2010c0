/* The backward pass. Each expression hands its own use on to its children, changed by what it does
 * with them, and each reference adds its use to the symbol that it names. demand_attribute.c gives
 * the first use, and demand_call.c those of a call's arguments. */
#include "analyze/demand.h"

#include "analyze/arithmetic.h"
#include "analyze/constraint.h"
#include "analyze/flags.h"
#include "analyze/flow.h"
#include "analyze/infer.h"
#include "analyze/reference.h"
#include "analyze/remote_outputs.h"
#include "analyze/values.h"
#include "syntax/tree/walk.h"

/* 0.11 converted the node to a scalar of this type. */
static void demand_scalar(Arena *arena, Node *node, Was was) {
    static const struct {
        Want want;
        unsigned use;
    } CONVERSIONS[] = {[WAS_STRING] = {WANT_TEXT, USE_TEXT},
                       [WAS_INT] = {WANT_INT, USE_NUMBER},
                       [WAS_FLOAT] = {WANT_FLOAT, USE_NUMBER},
                       [WAS_BOOL] = {WANT_BOOL, USE_BOOL}};
    demand(node, CONVERSIONS[was].want, use_of_flags(arena, AS_SCALAR | CONVERSIONS[was].use));
}

/* Bare bools among numbers */

static const Use *with_digits_for_bools(Arena *arena, const Use *use, const Type *type);

static const Use *with_digits_in_parts(Arena *arena, const Use *use, const Type *collection) {
    const Use *result = use;
    const Use *item = with_digits_for_bools(arena, use->item, collection->item);
    if (item != use->item) {
        result = use_join(arena, result, use_around_item(arena, item, 0));
    }
    for (size_t i = 0; i < use->key_count; i++) {
        KeyUse read = use->keys[i];
        const Type *type = type_at_key(arena, collection, read.key);
        const Use *value = with_digits_for_bools(arena, read.use, type);
        if (value != read.use) {
            result = use_join(arena, result, use_around_key(arena, read.key, value));
        }
    }
    return result;
}

/* A bool that is used as a number is normally converted there: count = var.enabled ? 1 : 0. That is
 * wrong if the value may also be 5, as it may if the tree shows such a number, or if it goes to a
 * quantity such as a timeout. Then the bool must become a digit at its source, as for text. */
static const Use *with_digits_for_bools(Arena *arena, const Use *use, const Type *type) {
    if (!use || !type_has(type, IS_BARE_BOOL)) {
        return use;
    }
    if (use_has(use, USE_QUANTITY)) {
        return use_with(arena, use, USE_TEXT);
    }
    if (!type_has(type, IS_NOT_A_FLAG)) {
        return use;
    }
    if (type->item && !use_has(use, USE_NUMBER)) {
        return with_digits_in_parts(arena, use, type);
    }
    if (use_flatten(use) & USE_NUMBER) {
        return use_with(arena, use, USE_TEXT);
    }
    return use;
}

/* Operators */

/* The use of a string that is compared with `other`. */
static unsigned comparison_with(const Node *other) {
    other = node_unparenthesised(other);
    bool is_literal =
        other->kind == NODE_STRING || other->kind == NODE_BOOL || other->kind == NODE_NUMBER;
    if (!is_literal) {
        return USE_TEXT | USE_COMPARED | USE_ABSOLUTE;
    }
    if (str_is(other->text, "0") || str_is(other->text, "1")) {
        return USE_TEXT | USE_COMPARED | USE_COMPARED_TO_DIGIT;
    }
    if (other->kind == NODE_NUMBER || is_canonical_number(other->text)) {
        return USE_TEXT | USE_COMPARED;
    }
    /* No bool or number equals "prod", however it is spelled. */
    if (!type_has(other->type, IS_BOOL_WORD)) {
        return USE_COMPARED_TO_TEXT;
    }
    if (node_has(other, FLAG_INTERPOLATED)) {
        return USE_TEXT | USE_COMPARED_TO_WORD;
    }
    /* In later code, x == "true" is false for every bool, as it was for a bare one in 0.11. */
    if (other->kind == NODE_STRING) {
        return USE_SPELLING | USE_COMPARED_TO_WORD | USE_BOOLS_APART;
    }
    return USE_SPELLING | USE_COMPARED_TO_WORD;
}

/* 0.11 converted the right side to the type of the left. */
static void demand_of_equality(Arena *arena, const Node *node) {
    Node *left = node->first;
    Node *right = node_last(node);
    Was was = left->type->was;
    if (was == WAS_STRING) {
        unsigned shape = scalar_if_interpolated(node);
        demand(left, WANT_TEXT, use_of_flags(arena, shape | comparison_with(right)));
        demand(right, WANT_TEXT, use_of_flags(arena, shape | comparison_with(left)));
        return;
    }
    demand_scalar(arena, left, was);
    demand_scalar(arena, right, was);
    if (was != WAS_BOOL) {
        right->use = use_with(arena, right->use, USE_COMPARED_TO_NUMBER);
    }
}

static void demand_of_operation(Arena *arena, const Node *node) {
    if (op_is_equality(node->op)) {
        demand_of_equality(arena, node);
        return;
    }
    Was was = WAS_BOOL;
    if (!op_is_logical(node->op)) {
        was = was_of_operands(node->first->type, node_last(node)->type);
    }
    FOR_CHILDREN (operand, node) {
        demand_scalar(arena, operand, was);
    }
}

static void demand_of_conditional(Arena *arena, const Node *node) {
    demand_scalar(arena, node->first, WAS_BOOL);
    for (Node *branch = node->first->next; branch; branch = branch->next) {
        if (node->type->was == WAS_STRING) {
            /* The branch that is not taken may hold anything. */
            const Use *use = use_without_own(arena, node->use, AS_SURE_NUMBER);
            use = use_before_conversion(arena, use);
            demand(branch, WANT_ANY, use_with(arena, use, scalar_if_interpolated(node)));
        } else {
            demand_scalar(arena, branch, node->type->was);
        }
    }
}

/* Templates and collections */

static void demand_of_template(Arena *arena, const Node *template) {
    /* "${var.zones}" gives a list as it is, but "${1 + 1}" gave a string. */
    Node *lone = node_lone_interpolation(template);
    if (lone) {
        demand(lone, lone->type->was == WAS_STRING ? WANT_ANY : WANT_TEXT, template->use);
        return;
    }
    unsigned inherited = use_flags(template->use) & USES_OF_PIECES;
    const Use *use = use_of_flags(arena, AS_SCALAR | USE_TEXT | inherited);
    FOR_CHILDREN (part, template) {
        demand(part, WANT_TEXT, use);
    }
}

static void demand_of_tuple(const Unit *unit, const Node *tuple) {
    Arena *arena = arena_of(unit->module);
    /* A list of maps that is given for a map is that map: tags = [{ Name = "web" }]. */
    bool stands_for_map = use_has(tuple->use, AS_MAP) && !use_has(tuple->use, AS_LIST);
    bool splices = !stands_for_map && tuple_splices(unit, tuple);
    const Use *item = stands_for_map ? tuple->use : use_of_item(arena, tuple->use);
    FOR_CHILDREN (child, tuple) {
        if (splices && child->type->shape == SHAPE_LIST) {
            demand(child, WANT_ANY, tuple->use);
        } else if (splices && shape_is_uncertain(child->type->shape)) {
            /* It may be one item or a list of them, so the use says nothing of its shape. */
            demand(child, WANT_ANY, use_of_flags(arena, use_flatten(item) | AS_WHOLE));
        } else {
            demand(child, WANT_ANY, item);
        }
    }
}

static void demand_of_pair(Arena *arena, const Node *pair) {
    const Use *map = pair->parent->use;
    Node *key = pair->first;
    demand_scalar(arena, key, WAS_STRING);
    if (key->kind == NODE_STRING) {
        demand(item_value(pair), WANT_ANY, use_of_key(arena, map, key->text));
    } else {
        demand(item_value(pair), WANT_ANY, use_of_item(arena, map));
    }
}

/* Uses are not followed through the names of a loop. Every part of it, its collection too, is taken
 * to be used as text, unless the loop is one that an upgrade writes for bools:
 * [for item in var.x : item == true ? "1" : ...] */
static void demand_of_loop(Arena *arena, const Node *loop) {
    const Node *result = node_last(loop);
    while (node_is_call(result, "try") && result->first) {
        result = result->first;
    }
    unsigned text = USE_TEXT;
    if (result && tells_bools_apart(result)) {
        text = USE_SPELLING | USE_BOOLS_APART;
    }
    FOR_CHILDREN (part, loop) {
        demand(part, WANT_ANY, use_of_flags(arena, text | USE_UNSEEN | AS_WHOLE));
    }
}

/* References and their steps */

/* From the use of a step's result to that of what it applies to. */
static const Use *use_before_step(Arena *arena, const Node *step, const Use *use) {
    bool names_key = step->kind == NODE_FIELD || node_is(step->first, NODE_STRING);
    if (!names_key) {
        if (step->kind == NODE_INDEX) {
            return use_around_item(arena, use, 0);
        }
        return use_of_flags(arena, use_flatten(use) | AS_WHOLE);
    }
    if (step->type->shape == SHAPE_LIST) {
        return use_around_item(arena, use, AS_LIST);
    }
    use = use_around_key(arena, step->first ? step->first->text : step->text, use);
    /* 0.11 indexed only maps whose values are all of one kind, so one scalar shows that all are. */
    if (node_has(step, FLAG_INTERPOLATED) && use_has(step->parent->use, AS_SCALAR)) {
        use = use_join(arena, use, use_around_item(arena, use_of_flags(arena, AS_SCALAR), AS_MAP));
    }
    return use;
}

/* The use of an access as far as its child `base`, given that of the whole. */
static const Use *use_before_steps(Arena *arena, const Node *access, const Node *base) {
    const Use *use = access->use;
    for (const Node *step = node_last(access); step != base; step = step->previous) {
        use = use_before_step(arena, step, use);
    }
    return use;
}

static void demand_of_named_value(Arena *arena, const Node *reference) {
    const Use *use = use_before_steps(arena, reference, naming_step(reference));
    /* Computed bools become strings where they are read, unless bare ones are among them. */
    if (use_has(reference->use, USE_BOOLS_APART) && node_has(reference, FLAG_INTERPOLATED) &&
        !type_has(reference->type, IS_BARE_BOOL)) {
        use = use_without(arena, use, USE_BOOLS_APART);
    }
    reference->symbol->use = use_join(arena, reference->symbol->use, use);
}

/* A reader that is past 0.11 is not rewritten to suit an output, so the output must suit it. */
static void demand_of_remote_output(const Unit *unit, const Node *reference) {
    Arena *arena = arena_of(unit->module);
    Symbols outputs = remote_output_symbols(unit, reference);
    FOR_VECTOR (output, outputs) {
        const Use *use = use_before_steps(arena, reference, remote_output_step(unit, reference));
        unsigned flags = use_flatten(use) & (USE_STRING | USE_COMPARED | USE_COMPARED_TO_WORD);
        (*output)->use = use_with(arena, (*output)->use, flags);
    }
}

static void demand_of_reference(const Unit *unit, const Node *reference) {
    Arena *arena = arena_of(unit->module);
    if (unit->release != RELEASE_0_11 && is_remote_state_reference(reference)) {
        demand_of_remote_output(unit, reference);
    }
    if (is_named_value(reference->symbol)) {
        demand_of_named_value(arena, reference);
        return;
    }
    /* A path in a template's vars ends up wherever its `rendered` does. */
    unsigned pieces = use_flags(reference->use) & USES_OF_PIECES;
    Symbol *argument = pieces ? argument_read_by(reference) : NULL;
    if (argument) {
        argument->use = use_with(arena, argument->use, pieces);
    }
}

/* In x[key], the key is an int if x is a list. Where x is unknown, the key's own type decides. */
static void demand_of_key(Arena *arena, const Node *step) {
    Shape shape = step->type->shape;
    Node *key = step->first;
    bool is_position = shape == SHAPE_LIST || (shape != SHAPE_MAP && key->type->was != WAS_STRING);
    demand_scalar(arena, key, is_position ? WAS_INT : WAS_STRING);
}

/* The pass */

static void demand_of_children(const Unit *unit, Node *node) {
    Arena *arena = arena_of(unit->module);
    if (unit->release != RELEASE_0_11 && tells_bools_apart(node)) {
        FOR_CHILDREN (part, node) {
            demand(part, WANT_ANY, use_of_flags(arena, USE_SPELLING | USE_BOOLS_APART));
        }
        return;
    }
    switch (node->kind) {
    case NODE_PAREN:
        /* Any conversion is written inside the parentheses. */
        demand(node->first, node->want, node->use);
        node->want = WANT_ANY;
        break;
    case NODE_TEMPLATE:
        demand_of_template(arena, node);
        break;
    case NODE_UNARY:
    case NODE_BINARY:
        demand_of_operation(arena, node);
        break;
    case NODE_CONDITIONAL:
        demand_of_conditional(arena, node);
        break;
    case NODE_TUPLE:
        demand_of_tuple(unit, node);
        break;
    case NODE_ATTRIBUTE:
        demand_of_pair(arena, node);
        break;
    case NODE_CALL:
        demand_of_call(arena, node);
        break;
    case NODE_REFERENCE:
        demand_of_reference(unit, node);
        break;
    case NODE_ACCESS:
        demand(node->first, WANT_ANY, use_before_steps(arena, node, node->first));
        break;
    case NODE_INDEX:
        demand_of_key(arena, node);
        break;
    case NODE_FOR:
    case NODE_DIRECTIVE:
        demand_of_loop(arena, node);
        break;
    default:
        break;
    }
}

/* By now every reference to it has added its use. */
static void demand_of_declaration(Symbol *symbol) {
    const Module *module = symbol->unit->module;
    Arena *arena = arena_of(module);
    /* Anyone may read an output. A root's also go into its state. */
    if (symbol->kind == SYMBOL_OUTPUT) {
        symbol->use = use_with(arena, symbol->use, USE_TEXT | USE_ABSOLUTE | AS_WHOLE);
        if (!module->callers.count) {
            symbol->use = use_with(arena, symbol->use, USE_STORED);
        }
    }
    symbol->use = with_digits_for_bools(arena, symbol->use, symbol->type);
    symbol->keeps_bools = symbol->kind == SYMBOL_VARIABLE && module->release == RELEASE_0_11 &&
                          must_keep_bools(symbol);
    if (symbol->kind == SYMBOL_VARIABLE && symbol->unit->release == RELEASE_0_11) {
        choose_collection_constraint(symbol);
    }
}

static void demand_of_value(const Symbol *value) {
    Arena *arena = arena_of(value->unit->module);
    demand_of_attribute(value);
    const Node *expression = expression_of(value);
    FOR_TREE (node, expression) {
        node->use = with_digits_for_bools(arena, node->use, node->type);
        if (node->first) {
            demand_of_children(value->unit, node);
        }
    }
}

void demand_project(Project *project) {
    for (int round = 0; round < rounds_needed(project); round++) {
        for (size_t left = project->ordered.count; left > 0; left--) {
            Symbol *symbol = project->ordered.items[left - 1];
            if (symbol->kind == SYMBOL_VALUE) {
                demand_of_value(symbol);
            } else {
                demand_of_declaration(symbol);
            }
        }
    }
}
