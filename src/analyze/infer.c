#include "analyze/infer.h"

#include "analyze/constraint.h"
#include "analyze/values.h"
#include "ast/language.h"
#include "ast/walk.h"

enum { ROUNDS_FOR_CYCLES = 3 };

static const Str BOOL_TEXTS[] = {{"0", 1}, {"1", 1}};
static const Str ZERO = {"0", 1};
/* map() stores any bool as "1" or "0". */
static const Type MAPPED_BOOL = {.shape = SHAPE_SCALAR,
                                 .now = NOW_BOOL,
                                 .traits = IS_BARE_BOOL,
                                 .values = BOOL_TEXTS,
                                 .count = 2};

static bool is_bare(const Unit *unit, const Node *literal) {
    return unit->legacy && !node_has(literal, FLAG_INTERPOLATED | FLAG_MADE);
}

static const Type *infer_number(const Unit *unit, const Node *node) {
    Arena *arena = arena_of(unit->module);
    if (is_bare(unit, node)) {
        return type_of_text(arena, &node->text, WAS_STRING, NOW_NUMBER);
    }
    bool whole = !str_contains(node->text, ".");
    double number = 0;
    const Str *text = &node->text;
    if (!is_canonical_number(*text) && read_float(*text, &number)) {
        Str *canonical = ARENA_NEW(arena, Str);
        *canonical = decimal_text(arena, number);
        text = canonical;
    }
    return type_of_text(arena, text, whole ? WAS_INT : WAS_FLOAT, NOW_NUMBER);
}

static const Type *infer_bool(const Unit *unit, const Node *node) {
    Arena *arena = arena_of(unit->module);
    if (!is_bare(unit, node)) {
        return type_of_text(arena, &node->text, WAS_BOOL, NOW_BOOL);
    }
    const Type *digit =
        type_of_text(arena, &BOOL_TEXTS[str_is(node->text, "true")], WAS_STRING, NOW_BOOL);
    return type_with(arena, digit, IS_BARE_BOOL, 0);
}

/* "${local.hours}${local.minutes}" is octal if the hours are "07". */
static bool may_start_with_zero(const Type *type) {
    for (size_t i = 0; i < type_value_count(type); i++) {
        if (type->values[i].size > 1 && str_all_digits(type->values[i]) &&
            type->values[i].data[0] == '0') {
            return true;
        }
    }
    return type_has(type, IS_OCTAL);
}

static const Type *infer_template(Arena *arena, const Node *template) {
    const Node *lone = node_lone_interpolation(template);
    if (lone) {
        return type_stored(arena, lone->type);
    }
    unsigned traits = 0;
    unsigned empty = IS_EMPTY;
    FOR_CHILDREN (part, template) {
        traits |= part->type->traits & TEXT_TRAITS;
        empty &= part->type->traits;
    }
    if (node_is(template->first, NODE_TEXT)) {
        Str start = template->first->text;
        traits |=
            (template->first->type->traits & IS_HEX) | (str_is(start, "-") ? IS_NEGATIVE : 0U);
        traits |= str_starts(start, STR("0")) && str_all_digits(start) ? IS_OCTAL : 0U;
    } else if (template->first && may_start_with_zero(template->first->type)) {
        traits |= IS_OCTAL;
    }
    return type_with(arena, &TYPE_STRING, traits | empty, IS_EMPTY);
}

bool tuple_splices(const Unit *unit, const Node *tuple) {
    if (!is_bare(unit, tuple) || unit->role != FILE_CONFIGURATION) {
        return false;
    }
    while (tuple->parent->kind == NODE_TUPLE) {
        tuple = tuple->parent;
    }
    return !is_top_block(item_block(tuple->parent), "variable");
}

static const Type *infer_tuple(const Unit *unit, const Node *tuple) {
    Arena *arena = arena_of(unit->module);
    bool splices = tuple_splices(unit, tuple);
    const Type *item = &TYPE_NONE;
    unsigned empty = IS_EMPTY;
    unsigned several = tuple->first && tuple->first->next ? HAS_SEVERAL : 0U;
    FOR_CHILDREN (child, tuple) {
        const Type *type = child->type;
        bool spliced = splices && (type->shape == SHAPE_LIST || type->shape >= SHAPE_MIXED);
        item = type_join(arena, item, spliced && type->item ? type->item : type);
        empty &= spliced ? type->traits : 0;
        several |= spliced ? type->traits & (HAS_SEVERAL | IS_UNORDERED) : 0;
    }
    return type_list(arena, item, empty | several);
}

const Type *infer_map(Arena *arena, const Node *pairs) {
    bool attributes = pairs->kind == NODE_OBJECT;
    size_t room = node_count(pairs);
    Field *fields = arena_alloc_raw(arena, sizeof(Field) * (room <= MOST_FIELDS * 2 ? room : 0));
    size_t count = 0;
    const Type *item = &TYPE_NONE;
    unsigned traits = pairs->first ? 0U : IS_EMPTY;
    for (const Node *pair = pairs->first; pair && (attributes || pair->next);
         pair = attributes ? pair->next : pair->next->next) {
        const Node *key = attributes ? pair->first : pair;
        const Node *value = attributes ? item_value(pair) : pair->next;
        bool as_digit =
            !attributes && value->type->was == WAS_BOOL && node_has(pairs, FLAG_INTERPOLATED);
        const Type *type = as_digit ? &MAPPED_BOOL : type_stored(arena, value->type);
        item = type_join(arena, item, type);
        traits |= key->type->traits & TEXT_TRAITS;
        if (key->kind == NODE_STRING && room <= MOST_FIELDS * 2) {
            fields[count++] = (Field){key->text, type, false};
        } else {
            traits |= IS_OPEN;
        }
    }
    return type_map(arena, item, fields, count, traits);
}

static bool same_name(const Node *a, const Node *b) {
    return a->kind == NODE_REFERENCE && b->kind == NODE_REFERENCE && a->symbol &&
           a->symbol == b->symbol && node_has_one_child(a) && node_has_one_child(b);
}

static const Node *unwrapped(const Node *node) {
    node = node_unparenthesised(node);
    return node_lone_interpolation(node) ? node_lone_interpolation(node) : node;
}

/* In `x == "" ? y : x`, the second x is not empty. */
static const Type *type_of_branch(Arena *arena, const Node *branch, Operator rules_out_blank) {
    const Node *test = unwrapped(branch->parent->first);
    bool narrowed = test->op == rules_out_blank && node_is(node_last(test), NODE_STRING) &&
                    !node_last(test)->text.size &&
                    same_name(unwrapped(test->first), unwrapped(branch));
    return narrowed ? type_with(arena, branch->type, 0, IS_BLANK | IS_EMPTY) : branch->type;
}

static const Type *infer_conditional(const Unit *unit, const Node *node) {
    Arena *arena = arena_of(unit->module);
    const Type *yes = type_of_branch(arena, node->first->next, OP_NOT_EQUAL);
    const Type *no = type_of_branch(arena, node_last(node), OP_EQUAL);
    Was was = yes->was == WAS_STRING ? no->was : yes->was;
    if (!node_has(node, FLAG_INTERPOLATED)) {
        return type_join(arena, yes, no);
    }
    /* In 0.11 both branches are scalars. */
    Type joined =
        *type_join(arena, type_converted(arena, yes, was), type_converted(arena, no, was));
    if (joined.shape == SHAPE_UNKNOWN || joined.shape == SHAPE_MIXED) {
        joined.shape = SHAPE_SCALAR;
    }
    joined.was = (uint8_t)was;
    joined.now = yes->now == NOW_STRING || no->now == NOW_STRING ? NOW_STRING : yes->now | no->now;
    return type_new(arena, joined);
}

static const Type *infer_operation(Arena *arena, const Node *node) {
    bool overflows = false;
    if (node->op == OP_NEGATE) {
        const Type *zero = type_of_text(arena, &ZERO, WAS_INT, NOW_NUMBER);
        const Type *negated =
            type_of_arithmetic(arena, OP_SUBTRACT, zero, node->first->type, &overflows);
        return type_with(arena, negated, may_well_be_zero(negated) ? IS_SIGNED : 0U, 0);
    }
    if (node->op < OP_ADD || node->op == OP_NOT) {
        return &TYPE_BOOL;
    }
    return type_of_arithmetic(arena, node->op, node->first->type, node_last(node)->type,
                              &overflows);
}

static const Type *infer(const Unit *unit, Node *node) {
    Arena *arena = arena_of(unit->module);
    switch (node->kind) {
    case NODE_STRING:
    case NODE_TEXT:
        return type_of_text(arena, &node->text, WAS_STRING, NOW_STRING);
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
        return infer_conditional(unit, node);
    case NODE_PAREN:
        return node->first->type;
    case NODE_FOR:
        return node_has(node, FLAG_KEYED)
                   ? type_map(arena, node_child(node, 2)->type, NULL, 0, IS_OPEN | IS_EMPTY)
                   : type_list(arena, node_child(node, 1)->type, IS_OPEN | IS_EMPTY | HAS_SEVERAL);
    default:
        return &TYPE_UNKNOWN;
    }
}

void infer_node(const Unit *unit, Node *node) {
    node->type = infer(unit, node);
}

void infer_symbol(Symbol *symbol) {
    Arena *arena = arena_of(symbol->unit->module);
    if (symbol->kind == SYMBOL_VALUE) {
        symbol->type = type_stored(arena, item_value(symbol->node)->type);
        return;
    }
    const Type *given = type_of_inputs(symbol);
    symbol->type = symbol->kind == SYMBOL_VARIABLE ? type_of_variable(symbol, given)
                   : given->shape == SHAPE_NONE    ? &TYPE_UNKNOWN
                                                   : given;
}

void infer_project(Project *project) {
    for (int round = 0; round < (project->has_cycle ? ROUNDS_FOR_CYCLES : 1); round++) {
        FOR_VECTOR (entry, project->ordered) {
            Symbol *symbol = *entry;
            if (symbol->kind == SYMBOL_VALUE) {
                for (Node *node = walk_first_leaf(item_value(symbol->node)); node != symbol->node;
                     node = walk_up(node)) {
                    infer_node(symbol->unit, node);
                }
            }
            infer_symbol(symbol);
        }
    }
}
