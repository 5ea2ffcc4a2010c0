#include "analyze/demand.h"

#include "analyze/flags.h"
#include "analyze/infer.h"
#include "analyze/reference.h"
#include "analyze/values.h"
#include "ast/walk.h"

enum { ROUNDS_FOR_CYCLES = 3 };

static void demand(Node *node, Want want, const Use *use) {
    node->want = (uint8_t)want;
    node->use = use;
}

static void demand_as(Arena *arena, Node *node, Was was, unsigned more) {
    static const Want wants[] = {WANT_TEXT, WANT_INT, WANT_FLOAT, WANT_BOOL};
    static const unsigned uses[] = {USE_TEXT, USE_NUMBER, USE_NUMBER, USE_BOOL};
    demand(node, wants[was], use_with(arena, NULL, AS_SCALAR | uses[was] | more));
}

/* `x ? 1 : 0` turns a bool into a number, but fails if x may also be 5. So a bare bool that mixes
 * with other numbers, or is the default of a number such as a timeout, must become a digit as it
 * would for text. */
static const Use *promoted(Arena *arena, const Use *use, const Type *type) {
    if (type_has(type, IS_BARE_BOOL) && use_has(use, USE_QUANTITY)) {
        return use_with(arena, use, USE_TEXT);
    }
    if (!use || !type_has(type, IS_BARE_BOOL) || !type_has(type, IS_NOT_A_FLAG)) {
        return use;
    }
    if (use_has(use, USE_NUMBER) || !type->item) {
        return use_with(arena, use, use_flatten(use) & USE_NUMBER ? USE_TEXT : 0U);
    }
    const Use *item = promoted(arena, use->item, type->item);
    const Use *result =
        item == use->item ? use : use_join(arena, use, use_around_item(arena, item, 0));
    for (size_t i = 0; i < use->key_count; i++) {
        KeyUse key = use->keys[i];
        const Use *value = promoted(arena, key.use, type_at_key(arena, type, key.key));
        result = value == key.use ? result
                                  : use_join(arena, result, use_around_key(arena, key.key, value));
    }
    return result;
}

static unsigned comparison_with(const Node *other) {
    other = node_unparenthesised(other);
    bool is_literal =
        other->kind == NODE_STRING || other->kind == NODE_BOOL || other->kind == NODE_NUMBER;
    if (!is_literal) {
        return USE_TEXT | USE_COMPARED | USE_ABSOLUTE;
    }
    if (str_among(other->text, "0 1")) {
        return USE_TEXT | USE_COMPARED | USE_COMPARED_TO_DIGIT;
    }
    if (other->kind == NODE_NUMBER || is_canonical_number(other->text)) {
        return USE_TEXT | USE_COMPARED;
    }
    if (!type_has(other->type, IS_BOOL_WORD)) {
        return USE_COMPARED_TO_TEXT;
    }
    if (node_has(other, FLAG_INTERPOLATED)) {
        return USE_TEXT | USE_COMPARED_TO_WORD;
    }
    /* In later code, x == "true" is false for every bool, as it was for a bare one in 0.11. */
    unsigned apart = other->kind == NODE_STRING ? USE_BOOLS_APART : 0U;
    return USE_SPELLING | USE_COMPARED_TO_WORD | apart;
}

static void demand_of_equality(Arena *arena, const Node *node) {
    Node *left = node->first;
    Node *right = node_last(node);
    Was was = left->type->was;
    if (was == WAS_STRING) {
        unsigned shape = node_has(node, FLAG_INTERPOLATED) ? AS_SCALAR : 0U;
        demand(left, WANT_TEXT, use_with(arena, NULL, shape | comparison_with(right)));
        demand(right, WANT_TEXT, use_with(arena, NULL, shape | comparison_with(left)));
    } else {
        demand_as(arena, left, was, 0);
        demand_as(arena, right, was, was == WAS_BOOL ? 0U : USE_COMPARED_TO_NUMBER);
    }
}

static void demand_of_operation(Arena *arena, const Node *node) {
    if (node->op == OP_EQUAL || node->op == OP_NOT_EQUAL) {
        demand_of_equality(arena, node);
        return;
    }
    bool logical = node->op <= OP_AND || node->op == OP_NOT;
    bool floats = node->first->type->was == WAS_FLOAT || node_last(node)->type->was == WAS_FLOAT;
    FOR_CHILDREN (operand, node) {
        demand_as(arena, operand, logical ? WAS_BOOL : floats ? WAS_FLOAT : WAS_INT, 0);
    }
}

static void demand_of_conditional(Arena *arena, const Node *node) {
    demand_as(arena, node->first, WAS_BOOL, 0);
    for (Node *branch = node->first->next; branch; branch = branch->next) {
        if (node->type->was == WAS_STRING) {
            const Use *use = use_before_conversion(arena, node->use);
            demand(branch, WANT_ANY,
                   use_with(arena, use, node_has(node, FLAG_INTERPOLATED) ? AS_SCALAR : 0U));
        } else {
            demand_as(arena, branch, node->type->was, 0);
        }
    }
}

static void demand_of_template(Arena *arena, const Node *template) {
    Node *lone = node_lone_interpolation(template);
    if (lone) {
        demand(lone, lone->type->was == WAS_STRING ? WANT_ANY : WANT_TEXT, template->use);
        return;
    }
    const Use *use =
        use_with(arena, NULL, AS_SCALAR | USE_TEXT | (use_flags(template->use) & USES_OF_PIECES));
    FOR_CHILDREN (part, template) {
        demand(part, WANT_TEXT, use);
    }
}

static void demand_of_tuple(const Unit *unit, const Node *tuple) {
    Arena *arena = arena_of(unit->module);
    /* A list of maps that is given for a map is that map. */
    bool for_map = (use_flags(tuple->use) & (AS_MAP | AS_LIST)) == AS_MAP;
    const Use *item = for_map ? tuple->use : use_of_item(arena, tuple->use);
    bool splices = tuple_splices(unit, tuple);
    FOR_CHILDREN (child, tuple) {
        Shape shape = splices && !for_map ? child->type->shape : SHAPE_SCALAR;
        demand(child, WANT_ANY,
               shape == SHAPE_LIST    ? tuple->use
               : shape >= SHAPE_MIXED ? use_with(arena, NULL, use_flatten(item) | AS_WHOLE)
                                      : item);
    }
}

static void demand_of_pair(Arena *arena, const Node *pair) {
    const Use *map = pair->parent->use;
    demand_as(arena, pair->first, WAS_STRING, 0);
    demand(item_value(pair), WANT_ANY,
           pair->first->kind == NODE_STRING ? use_of_key(arena, map, pair->first->text)
                                            : use_of_item(arena, map));
}

/* The use of what the steps from `first` on apply to. */
static const Use *use_before_steps(Arena *arena, const Node *access, const Node *first) {
    const Use *use = access->use;
    for (const Node *step = node_last(access); first && step && step->next != first;
         step = node_before(step)) {
        if (step->kind == NODE_FIELD || node_is(step->first, NODE_STRING)) {
            bool by_key = step->type->shape != SHAPE_LIST;
            use = by_key ? use_around_key(arena, step->first ? step->first->text : step->text, use)
                         : use_around_item(arena, use, AS_LIST);
            /* 0.11 indexes only collections whose items are all of one kind. */
            if (by_key && node_has(step, FLAG_INTERPOLATED) && use_has(access->use, AS_SCALAR)) {
                use = use_join(arena, use,
                               use_around_item(arena, use_with(arena, NULL, AS_SCALAR), AS_MAP));
            }
        } else if (step->kind == NODE_INDEX) {
            use = use_around_item(arena, use, 0);
        } else {
            use = use_with(arena, NULL, use_flatten(use) | AS_WHOLE);
        }
    }
    return use;
}

static void demand_of_reference(Arena *arena, const Node *reference) {
    Symbol *symbol = reference->symbol;
    if (symbol && symbol->kind <= SYMBOL_OUTPUT) {
        const Node *name =
            symbol->kind == SYMBOL_OUTPUT ? reference->first->next : reference->first;
        const Use *use = use_before_steps(arena, reference, name->next);
        /* Computed bools become strings where they are read, unless bare ones are among them. */
        if (use_has(reference->use, USE_BOOLS_APART) && node_has(reference, FLAG_INTERPOLATED) &&
            !type_has(reference->type, IS_BARE_BOOL)) {
            use = use_without(arena, use, USE_BOOLS_APART);
        }
        symbol->use = use_join(arena, symbol->use, use);
    } else if (use_has(reference->use, USES_OF_PIECES) && (symbol = argument_read_by(reference))) {
        symbol->use = use_with(arena, symbol->use, reference->use->flags & USES_OF_PIECES);
    }
}

static void demand_of_key(Arena *arena, const Node *step) {
    Shape shape = step->type->shape;
    if (shape == SHAPE_LIST || (shape != SHAPE_MAP && step->first->type->was != WAS_STRING)) {
        demand_as(arena, step->first, WAS_INT, 0);
    } else {
        demand_as(arena, step->first, WAS_STRING, 0);
    }
}

/* A for is taken to be about its collection: [for item in var.x : item == true ? "1" : ...] */
static void demand_of_loop(Arena *arena, const Node *loop) {
    const Node *result = node_last(loop);
    while (node_is_call(result, "try") && result->first) {
        result = result->first;
    }
    bool keeps_bools = result && tells_bools_apart(result);
    unsigned text = keeps_bools ? USE_SPELLING | USE_BOOLS_APART : USE_TEXT;
    FOR_CHILDREN (part, loop) {
        demand(part, WANT_ANY, use_with(arena, NULL, text | USE_UNSEEN | AS_WHOLE));
    }
}

static void demand_of_children(const Unit *unit, Node *node) {
    Arena *arena = arena_of(unit->module);
    if (!unit->legacy && tells_bools_apart(node)) {
        FOR_CHILDREN (part, node) {
            demand(part, WANT_ANY, use_with(arena, NULL, USE_SPELLING | USE_BOOLS_APART));
        }
        return;
    }
    switch (node->kind) {
    case NODE_PAREN:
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
        demand_of_reference(arena, node);
        break;
    case NODE_ACCESS:
        demand(node->first, WANT_ANY, use_before_steps(arena, node, node->first->next));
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

static void demand_of_declaration(Symbol *symbol) {
    const Module *module = symbol->unit->module;
    Arena *arena = arena_of(module);
    const Use *use = symbol->use;
    if (symbol->kind == SYMBOL_OUTPUT) {
        unsigned leaves_tree = module->callers.count ? 0U : USE_STORED;
        use = use_with(arena, use, USE_TEXT | USE_ABSOLUTE | AS_WHOLE | leaves_tree);
    }
    symbol->use = promoted(arena, use, symbol->type);
    symbol->keeps_bools =
        symbol->kind == SYMBOL_VARIABLE && module->legacy && must_keep_bools(symbol);
}

static void demand_of_value(Symbol *symbol) {
    Arena *arena = arena_of(symbol->unit->module);
    demand_of_attribute(symbol);
    FOR_TREE (node, item_value(symbol->node)) {
        node->use = promoted(arena, node->use, node->type);
        demand_of_children(symbol->unit, node);
    }
}

void demand_project(Project *project) {
    for (int round = 0; round < (project->has_cycle ? ROUNDS_FOR_CYCLES : 1); round++) {
        for (size_t i = project->ordered.count; i-- > 0;) {
            Symbol *symbol = project->ordered.items[i];
            if (symbol->kind == SYMBOL_VALUE) {
                demand_of_value(symbol);
            } else {
                demand_of_declaration(symbol);
            }
        }
    }
}
