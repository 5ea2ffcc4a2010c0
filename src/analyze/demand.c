#include "analyze/demand.h"

#include "analyze/infer.h"
#include "analyze/reference.h"
#include "analyze/values.h"
#include "ast/walk.h"

enum { ROUNDS_FOR_CYCLES = 3, PATH_USES = USE_ABSOLUTE | USE_STORED };

static void demand(Node *node, Want want, const Use *use) {
    node->want = (uint8_t)want;
    node->use = use;
}

static void demand_as(Arena *arena, Node *node, Was was, unsigned more) {
    static const Want wants[] = {WANT_TEXT, WANT_INT, WANT_FLOAT, WANT_BOOL};
    static const unsigned uses[] = {USE_TEXT, USE_NUMBER, USE_NUMBER, USE_BOOL};
    demand(node, wants[was], use_with(arena, NULL, AS_SCALAR | uses[was] | more));
}

/* Where bare bools meet other values on the way to a number, no `? 1 : 0` fits them all: they
 * must be written as 1 and 0 from the start. So must one that stands in for any number. */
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
    if (other->kind != NODE_STRING && other->kind != NODE_BOOL) {
        return USE_TEXT | USE_COMPARED | USE_ABSOLUTE;
    }
    if (is_canonical_number(other->text)) {
        return USE_TEXT | USE_COMPARED;
    }
    return type_has(other->type, IS_BOOL_WORD) ? USE_TEXT | USE_COMPARED_TO_WORD
                                               : USE_COMPARED_TO_TEXT;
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
            demand(branch, WANT_ANY,
                   use_with(arena, node->use, node_has(node, FLAG_INTERPOLATED) ? AS_SCALAR : 0U));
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
        use_with(arena, NULL, AS_SCALAR | USE_TEXT | (use_flags(template->use) & PATH_USES));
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
        symbol->use = use_join(arena, symbol->use, use_before_steps(arena, reference, name->next));
    } else if (use_has(reference->use, PATH_USES) && (symbol = argument_read_by(reference))) {
        symbol->use = use_with(arena, symbol->use, reference->use->flags & PATH_USES);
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

static void demand_of_children(const Unit *unit, Node *node) {
    Arena *arena = arena_of(unit->module);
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
        FOR_CHILDREN (part, node) {
            demand(part, WANT_ANY, use_with(arena, NULL, USE_TEXT | USE_UNSEEN | AS_WHOLE));
        }
        break;
    default:
        break;
    }
}

static void demand_of_symbol(Symbol *symbol) {
    Arena *arena = arena_of(symbol->unit->module);
    if (symbol->kind != SYMBOL_VALUE) {
        unsigned read_outside =
            symbol->kind == SYMBOL_OUTPUT ? USE_TEXT | USE_ABSOLUTE | AS_WHOLE : 0U;
        symbol->use = promoted(arena, use_with(arena, symbol->use, read_outside), symbol->type);
        return;
    }
    demand_of_attribute(symbol);
    FOR_TREE (node, item_value(symbol->node)) {
        node->use = promoted(arena, node->use, node->type);
        demand_of_children(symbol->unit, node);
    }
}

void demand_project(Project *project) {
    for (int round = 0; round < (project->has_cycle ? ROUNDS_FOR_CYCLES : 1); round++) {
        for (size_t i = project->ordered.count; i-- > 0;) {
            demand_of_symbol(project->ordered.items[i]);
        }
    }
}
