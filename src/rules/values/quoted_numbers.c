#include "rules/rule.h"

#include "rules/convert.h"

static bool is_converted_by_variable(const Rewrite *rw) {
    const Symbol *target = rw->value->target;
    return target && target->kind == SYMBOL_VARIABLE && target->declared &&
           target->declared->now == NOW_STRING;
}

static bool needs_quotes(const Rewrite *rw, const Node *number) {
    /* 0.12 takes "1" as a condition, and not 1. */
    bool as_condition =
        use_has(number->use, USE_BOOL) && number->want != WANT_BOOL &&
        number->parent != rw->value->node &&
        (!node_has(number, FLAG_INTERPOLATED) || node_is_call(number->parent, "lookup"));
    return (as_condition || use_has(number->use, USE_STRING) ||
            (use_has(number->use, USE_COMPARED) && node_is_call(number->parent, "lookup"))) &&
           number->type->was != WAS_FLOAT && !is_converted_by_variable(rw);
}

static void quote(Rewrite *rw, Node *node) {
    if (node->kind == NODE_NUMBER) {
        if (needs_quotes(rw, node)) {
            as_string(rw, node);
        }
    } else if (node->first && str_among(node->text, "contains index")) {
        as_string(rw, node->first);
    } else if (str_among(node->text, "matchkeys distinct chunklist")) {
        /* These want one type of element. */
        FOR_CHILDREN_SAFELY (list, node) {
            if (mixes_bools_and_numbers(list->type)) {
                as_string(rw, list);
            }
        }
    }
}

static void convert(Rewrite *rw, Node *node) {
    if (node->want == WANT_STRING) {
        as_string(rw, node);
    }
}

const Rule RULE_QUOTED_NUMBERS = {
    .doc = {.name = "quoted-numbers",
            .applies = TO_0_11,
            .summary = "Makes a number a string where only a string behaves the same",
            .reason = "Every stored scalar is a string in 0.11, so jsonencode() quotes numbers, "
                      "and contains() and index() compare text. Literals that flow there are "
                      "quoted, variables are declared as strings, and anything else is converted.",
            .before = "locals {\n"
                      "  json = \"${jsonencode(map(\"retries\", 3))}\"\n"
                      "}",
            .after = "locals {\n"
                     "  json = jsonencode({ retries = \"3\" })\n"
                     "}"},
    .kinds = KIND(NUMBER) | KIND(CALL),
    .expression = quote,
    .fit = convert,
};
