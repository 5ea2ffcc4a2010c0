/* Types literals, templates, collections and operators, and runs the forward pass over the graph.
 * infer_access.c types references, and infer_call.c calls. */
#include "analyze/infer.h"

#include "analyze/arithmetic.h"
#include "analyze/flow.h"
#include "analyze/scope.h"
#include "analyze/values.h"
#include "analyze/variable_type.h"
#include "syntax/tree/language.h"
#include "syntax/tree/walk.h"

/* Literals */

/* Written in a 0.11 file outside any "${...}", where 0.11 kept it as text. */
static bool is_bare(const Unit *unit, const Node *literal) {
    return unit->release == RELEASE_0_11 && !node_has(literal, FLAG_INTERPOLATED | FLAG_MADE);
}

static const Type *infer_number(const Unit *unit, const Node *node) {
    Arena *arena = arena_of(unit->module);
    Str text = node->text;
    if (is_bare(unit, node)) {
        return type_of_text(arena, text, WAS_STRING, NOW_NUMBER);
    }
    Was was = str_contains(text, ".") ? WAS_FLOAT : WAS_INT;
    /* "${1.50}" gives "1.5". */
    double number = 0;
    if (!is_canonical_number(text) && read_float(text, &number)) {
        text = decimal_text(arena, number);
    }
    return type_of_text(arena, text, was, NOW_NUMBER);
}

static const Type *infer_bool(const Unit *unit, const Node *node) {
    Arena *arena = arena_of(unit->module);
    if (!is_bare(unit, node)) {
        return type_of_text(arena, node->text, WAS_BOOL, NOW_BOOL);
    }
    /* default = true gave "1". */
    Str digit = str_is(node->text, "true") ? STR("1") : STR("0");
    return type_with(arena, type_of_text(arena, digit, WAS_STRING, NOW_BOOL), IS_BARE_BOOL, 0);
}

/* Templates */

static bool is_zero_then_digits(Str text) {
    return str_starts(text, STR("0")) && str_all_digits(text);
}

/* "${local.hours}${local.minutes}" is octal if the hours are "07". */
static bool may_start_with_zero(const Type *type) {
    for (size_t i = 0; i < type_value_count(type); i++) {
        if (type->values[i].size > 1 && is_zero_then_digits(type->values[i])) {
            return true;
        }
    }
    return type_has(type, IS_OCTAL);
}

/* How a template's first part makes it read as a number: "-${var.n}", "0x${var.n}", "0${var.n}". */
static unsigned traits_of_start(const Node *start) {
    if (start->kind != NODE_TEXT) {
        return may_start_with_zero(start->type) ? IS_OCTAL : 0U;
    }
    if (str_is(start->text, "-")) {
        return IS_NEGATIVE;
    }
    if (is_zero_then_digits(start->text)) {
        return IS_OCTAL;
    }
    return start->type->traits & IS_HEX;
}

static const Type *infer_template(Arena *arena, const Node *template) {
    const Node *lone = node_lone_interpolation(template);
    if (lone) {
        return type_stored(arena, lone->type);
    }
    unsigned traits = IS_EMPTY;
    FOR_CHILDREN (part, template) {
        traits |= part->type->traits & TEXT_TRAITS;
        if (!type_has(part->type, IS_EMPTY)) {
            traits &= ~(unsigned)IS_EMPTY;
        }
    }
    if (template->first) {
        traits |= traits_of_start(template->first);
    }
    return type_with(arena, &TYPE_STRING, traits, IS_EMPTY);
}

/* Lists and maps */

bool tuple_splices(const Unit *unit, const Node *tuple) {
    if (!is_bare(unit, tuple) || unit->role != FILE_CONFIGURATION) {
        return false;
    }
    /* A variable's default is the one place where it did not. */
    while (tuple->parent->kind == NODE_TUPLE) {
        tuple = tuple->parent;
    }
    return !is_top_block(item_block(tuple->parent), "variable");
}

static const Type *infer_tuple(const Unit *unit, const Node *tuple) {
    Arena *arena = arena_of(unit->module);
    bool splices = tuple_splices(unit, tuple);
    const Type *item = &TYPE_NONE;
    unsigned traits = IS_EMPTY;
    if (tuple->first && tuple->first->next) {
        traits |= HAS_SEVERAL;
    }
    FOR_CHILDREN (child, tuple) {
        const Type *added = child->type;
        bool may_add_nothing = false;
        /* ["${var.zones}"] holds the zones, and so is empty if they are. */
        if (splices && (added->shape == SHAPE_LIST || shape_is_uncertain(added->shape))) {
            may_add_nothing = type_has(added, IS_EMPTY);
            traits |= added->traits & (HAS_SEVERAL | IS_UNORDERED);
            if (added->item) {
                added = added->item;
            }
        }
        if (!may_add_nothing) {
            traits &= ~(unsigned)IS_EMPTY;
        }
        item = type_join(arena, item, added);
    }
    return type_list(arena, item, traits);
}

/* The type of a map so far, as its pairs are read. */
typedef struct MapDraft {
    Arena *arena;
    bool lists_keys; /* false for a map that is too large */
    Field *fields;
    size_t count;
    const Type *item;
    unsigned traits;
} MapDraft;

static void add_pair(MapDraft *map, const Node *key, const Type *value) {
    value = type_stored(map->arena, value);
    map->item = type_join(map->arena, map->item, value);
    map->traits |= key->type->traits & TEXT_TRAITS;
    if (map->lists_keys && key->kind == NODE_STRING) {
        map->fields[map->count++] = (Field){key->text, value, false};
    } else {
        map->traits |= IS_OPEN;
    }
}

/* 0.11's map() stored any bool as "1" or "0". */
static const Type *type_of_map_argument(const Node *call, const Node *value) {
    static const Str DIGITS[] = {{"0", 1}, {"1", 1}};
    static const Type BOOL_AS_DIGIT = {.shape = SHAPE_SCALAR,
                                       .now = NOW_BOOL,
                                       .traits = IS_BARE_BOOL,
                                       .values = DIGITS,
                                       .count = COUNT_OF(DIGITS)};
    if (value->type->was == WAS_BOOL && node_has(call, FLAG_INTERPOLATED)) {
        return &BOOL_AS_DIGIT;
    }
    return value->type;
}

const Type *infer_map(Arena *arena, const Node *pairs) {
    Field fields[2 * MOST_FIELDS];
    MapDraft map = {.arena = arena,
                    .lists_keys = node_count(pairs) <= COUNT_OF(fields),
                    .fields = fields,
                    .item = &TYPE_NONE};
    if (!pairs->first) {
        map.traits = IS_EMPTY;
    } else if (pairs->kind == NODE_OBJECT) {
        FOR_CHILDREN (pair, pairs) {
            add_pair(&map, pair->first, item_value(pair)->type);
        }
    } else {
        for (const Node *key = pairs->first; key && key->next; key = key->next->next) {
            add_pair(&map, key, type_of_map_argument(pairs, key->next));
        }
    }
    type_recall(arena, pairs->type);
    return type_map(arena, map.item, fields, map.count, map.traits);
}

static const Type *infer_for(Arena *arena, const Node *loop) {
    const Node *after_collection = loop->first->next;
    if (node_has(loop, FLAG_KEYED)) {
        return type_map(arena, after_collection->next->type, NULL, 0, ANY_MAP_TRAITS);
    }
    return type_list(arena, after_collection->type, ANY_LIST_TRAITS);
}

/* Operators */

static const Node *unwrapped(const Node *node) {
    node = node_unparenthesised(node);
    const Node *lone = node_lone_interpolation(node);
    return lone ? lone : node;
}

/* A reference such as var.name, with no further steps. */
static const Symbol *symbol_named_by(const Node *node) {
    node = unwrapped(node);
    if (node->kind != NODE_REFERENCE || !node_has_one_child(node) || is_bound(node)) {
        return NULL;
    }
    return node->symbol;
}

/* In `var.x == "" ? "none" : var.x`, the second var.x is not empty. */
static const Type *type_of_branch(Arena *arena, const Node *branch, Operator rules_out_blank) {
    const Node *test = unwrapped(branch->parent->first);
    if (test->op != rules_out_blank) {
        return branch->type;
    }
    const Node *other = node_last(test);
    const Symbol *tested = symbol_named_by(test->first);
    if (other->kind == NODE_STRING && !other->text.size && tested &&
        tested == symbol_named_by(branch)) {
        return type_with(arena, branch->type, 0, IS_BLANK | IS_EMPTY);
    }
    return branch->type;
}

/* 0.11 took only scalars as branches, and converted both to the first type that is not a string.
 * 0.12 does the reverse: if one is a string, the result is. */
static const Type *join_old_branches(Arena *arena, const Type *yes, const Type *no) {
    Was was = yes->was == WAS_STRING ? no->was : yes->was;
    Type joined =
        *type_join(arena, type_converted(arena, yes, was), type_converted(arena, no, was));
    if (shape_is_uncertain(joined.shape)) {
        joined.shape = SHAPE_SCALAR;
    }
    joined.was = (uint8_t)was;
    joined.now = yes->now | no->now;
    if (yes->now == NOW_STRING || no->now == NOW_STRING) {
        joined.now = NOW_STRING;
    }
    return type_new(arena, joined);
}

static const Type *infer_conditional(Arena *arena, const Node *node) {
    const Type *yes = type_of_branch(arena, node->first->next, OP_NOT_EQUAL);
    const Type *no = type_of_branch(arena, node_last(node), OP_EQUAL);
    if (node_has(node, FLAG_INTERPOLATED)) {
        return join_old_branches(arena, yes, no);
    }
    return type_join(arena, yes, no);
}

/* 0.11 read -x as 0 - x. 0.12 negates, which turns 0 into -0. */
static const Type *infer_negation(Arena *arena, const Type *operand) {
    bool overflows = false;
    const Type *zero = type_of_text(arena, STR("0"), WAS_INT, NOW_NUMBER);
    const Type *negated = type_of_arithmetic(arena, OP_SUBTRACT, zero, operand, &overflows);
    if (may_well_be_zero(negated)) {
        return type_with(arena, negated, IS_SIGNED, 0);
    }
    return negated;
}

static const Type *infer_operation(Arena *arena, const Node *node) {
    if (node->op == OP_NEGATE) {
        return infer_negation(arena, node->first->type);
    }
    if (!op_is_arithmetic(node->op)) {
        return &TYPE_BOOL;
    }
    bool overflows = false;
    return type_of_arithmetic(arena, node->op, node->first->type, node_last(node)->type,
                              &overflows);
}

/* The pass */

static const Type *infer(const Unit *unit, Node *node) {
    Arena *arena = arena_of(unit->module);
    switch (node->kind) {
    case NODE_STRING:
    case NODE_TEXT:
        return type_of_text(arena, node->text, WAS_STRING, NOW_STRING);
    case NODE_NUMBER:
        return infer_number(unit, node);
    case NODE_BOOL:
        return infer_bool(unit, node);
    case NODE_NULL:
        return &TYPE_NONE;
    case NODE_TEMPLATE:
        return infer_template(arena, node);
    case NODE_TUPLE:
        return infer_tuple(unit, node);
    case NODE_OBJECT:
        return infer_map(arena, node);
    case NODE_CALL:
        return infer_call(arena, node);
    case NODE_REFERENCE:
    case NODE_ACCESS:
        return infer_access(unit, node);
    case NODE_UNARY:
    case NODE_BINARY:
        return infer_operation(arena, node);
    case NODE_CONDITIONAL:
        return infer_conditional(arena, node);
    case NODE_PAREN:
        return node->first->type;
    case NODE_FOR:
        return infer_for(arena, node);
    default:
        return &TYPE_UNKNOWN;
    }
}

void infer_node(const Unit *unit, Node *node) {
    node->type = infer(unit, node);
}

void infer_symbol(Symbol *symbol) {
    if (symbol->kind == SYMBOL_VALUE) {
        symbol->type = type_stored(arena_of(symbol->unit->module), expression_of(symbol)->type);
        return;
    }
    const Type *given = type_of_inputs(symbol);
    if (symbol->kind == SYMBOL_VARIABLE) {
        symbol->type = type_of_variable(symbol, given);
    } else if (given->shape == SHAPE_NONE) {
        symbol->type = &TYPE_UNKNOWN;
    } else {
        symbol->type = given;
    }
}

static void infer_expression(const Symbol *value) {
    Node *attribute = value->node;
    for (Node *node = walk_first_leaf(item_value(attribute)); node != attribute;
         node = walk_up(node)) {
        infer_node(value->unit, node);
    }
}

void infer_project(Project *project) {
    for (int round = 0; round < rounds_needed(project); round++) {
        FOR_VECTOR (entry, project->ordered) {
            Symbol *symbol = *entry;
            /* What reads no other symbol has its final type after one round. */
            if (round > 0 && !symbol->inputs.count) {
                continue;
            }
            if (symbol->kind == SYMBOL_VALUE) {
                infer_expression(symbol);
            }
            infer_symbol(symbol);
        }
    }
}
