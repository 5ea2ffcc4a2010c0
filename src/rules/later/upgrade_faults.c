#include "rules/rule.h"

/* The one type that it surely has, or 0. An untyped variable may be given anything. */
static unsigned sure_type(const Node *node) {
    node = node_unparenthesised(node);
    const Symbol *symbol = node->kind == NODE_REFERENCE ? node->symbol : NULL;
    unsigned now = node->type->now;
    bool declared =
        !symbol || symbol->kind != SYMBOL_VARIABLE || symbol->declared || node->type->count;
    bool picked = node->kind == NODE_CALL && str_among(node->text, "lookup element try coalesce");
    return node->type->shape == SHAPE_SCALAR && declared && !picked && !(now & (now - 1)) ? now : 0;
}

static const char *name_of(unsigned now) {
    return now == NOW_STRING ? "string" : now == NOW_NUMBER ? "number" : "bool";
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
    const Node *left = comparison->first;
    unsigned a = sure_type(left);
    unsigned b = sure_type(node_last(comparison));
    if (!a || !b || a == b || makes_digit_of_bool(comparison)) {
        return;
    }
    bool negation = left->kind == NODE_BOOL && str_is(left->text, "false") &&
                    comparison->op == OP_EQUAL && b == NOW_STRING;
    tell(rw, LEVEL_WARNING, comparison,
         negation ? "If a negation was meant, write ! before the string."
                  : "Give both sides the same type, and check the plan.",
         "a %s never equals a %s, so this is always %s", name_of(a), name_of(b),
         comparison->op == OP_EQUAL ? "false" : "true");
}

/* An output takes any shape, so a list that it only wraps may have been applied like that. */
static void check_brackets(Rewrite *rw, const Node *tuple) {
    const Symbol *target = rw->value->target;
    bool is_output = target && target->kind == SYMBOL_OUTPUT && tuple->parent == rw->value->node;
    if (is_output && node_has_one_child(tuple) && tuple->first->kind != NODE_TUPLE &&
        tuple->first->type->shape == SHAPE_LIST) {
        tell(rw, LEVEL_WARNING, tuple->first,
             "If one flat list was meant, remove the brackets or use concat().",
             "this list is nested in the brackets around it, where 0.11 spliced it");
    }
}

static void check(Rewrite *rw, Node *node) {
    if (node->kind == NODE_TUPLE) {
        check_brackets(rw, node);
    } else if (node->op == OP_EQUAL || node->op == OP_NOT_EQUAL) {
        check_comparison(rw, node);
    }
}

const Rule RULE_UPGRADE_FAULTS = {
    .doc = {.name = "upgrade-faults",
            .applies = TO_LATER,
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
