/* In later code, reports what terraform 0.12upgrade got wrong. Nothing is changed. */
#include "rewrite/rule.h"

#include "rewrite/match.h"
#include "rewrite/questions.h"

/* A variable with no type and no visible value may be given anything. */
static bool has_sure_type(const Node *node) {
    const Symbol *symbol = symbol_read_by(node);
    bool may_be_anything =
        symbol_is(symbol, SYMBOL_VARIABLE) && !symbol->declared && !node->type->count;
    return node->type->shape == SHAPE_SCALAR && has_one_scalar_type(node->type) &&
           !may_be_anything && !picks_a_value(node);
}

static const char *name_of(const Type *scalar) {
    if (scalar->now == NOW_STRING) {
        return "string";
    }
    return scalar->now == NOW_NUMBER ? "number" : "bool";
}

/* var.x == true ? "1" : ..., which is there for a caller outside the tree who passes a bool. */
static bool makes_digit_of_bool(const Node *comparison) {
    const Node *conditional = comparison->parent;
    if (conditional->kind != NODE_CONDITIONAL || conditional->first != comparison) {
        return false;
    }
    const Node *digit = comparison->next;
    return comparison->first->kind == NODE_REFERENCE && node_last(comparison)->kind == NODE_BOOL &&
           digit->kind == NODE_STRING && str_among(digit->text, "0 1");
}

static void check_comparison(Rewrite *rw, const Node *comparison) {
    const Node *left = node_unparenthesised(comparison->first);
    const Node *right = node_unparenthesised(node_last(comparison));
    if (left->type->now == right->type->now || !has_sure_type(left) || !has_sure_type(right) ||
        makes_digit_of_bool(comparison)) {
        return;
    }
    const char *remedy = "Give both sides the same type, and check the plan.";
    Match found;
    /* This is what terraform 0.12upgrade makes of !var.private. */
    if (right->type->now == NOW_STRING && match(rw, comparison, "false == _1", &found)) {
        remedy = "If a negation was meant, write ! before the string.";
    }
    tell(rw, LEVEL_WARNING, comparison, remedy, "a %s never equals a %s, so this is always %s",
         name_of(left->type), name_of(right->type), comparison->op == OP_EQUAL ? "false" : "true");
}

/* An output takes any shape, so a list that it only wraps may have been applied like that. */
static void check_brackets(Rewrite *rw, const Node *tuple) {
    bool is_output = symbol_is(rw->value->target, SYMBOL_OUTPUT) && is_whole_value(rw, tuple);
    if (!is_output || !node_has_one_child(tuple)) {
        return;
    }
    /* [["a", "b"]] is plainly meant. */
    const Node *item = tuple->first;
    if (item->kind != NODE_TUPLE && item->type->shape == SHAPE_LIST) {
        tell(rw, LEVEL_WARNING, item,
             "If one flat list was meant, remove the brackets or use concat().",
             "this list is nested in the brackets around it, where 0.11 spliced it");
    }
}

static void check(Rewrite *rw, Node *node) {
    if (node->kind == NODE_TUPLE) {
        check_brackets(rw, node);
    } else if (op_is_equality(node->op)) {
        check_comparison(rw, node);
    }
}

const Rule RULE_UPGRADE_FAULTS = {
    .doc = {.name = "upgrade-faults",
            .applies = FROM_LATER,
            .summary = "Reports the faults that an earlier upgrade left behind",
            .reason = "terraform 0.12upgrade writes !x as false == x, leaves lists nested in "
                      "brackets, and keeps comparisons between types that are never equal in 0.12. "
                      "The code may have been applied like that since, so it is reported where the "
                      "types prove the fault, and not changed.",
            .before = "locals {\n"
                      "  public = false == var.private # a string\n"
                      "}",
            .after = "locals {\n"
                     "  public = false == var.private # a string\n"
                     "}"},
    .kinds = KIND(BINARY) | KIND(TUPLE),
    .expression = check,
};
