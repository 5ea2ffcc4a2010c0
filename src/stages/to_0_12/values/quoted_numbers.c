/* Numbers that were strings in 0.11, in the places where 0.12 tells 1 from "1". */
#include "rewrite/rule.h"

#include "rewrite/convert.h"

/* A variable of type string converts whatever it is given. */
static bool is_converted_by_variable(const Rewrite *rw) {
    const Symbol *target = rw->value->target;
    return symbol_is(target, SYMBOL_VARIABLE) && target->declared &&
           target->declared->now == NOW_STRING;
}

/* 0.12 takes "1" as a condition, and not 1. This is for an item of a list or map, or the default
 * of a lookup(), that is tested elsewhere. conditions.c converts the others. */
static bool is_tested_later(const Rewrite *rw, const Node *number) {
    bool was_stored =
        !node_has(number, FLAG_INTERPOLATED) || node_is_call(number->parent, "lookup");
    return use_has(number->use, USE_BOOL) && number->want != WANT_BOOL &&
           !is_whole_value(rw, number) && was_stored;
}

static bool needs_quotes(const Rewrite *rw, const Node *number) {
    if (number->type->was == WAS_FLOAT || is_converted_by_variable(rw)) {
        return false;
    }
    /* lookup(var.sizes, "web", 1) == var.size */
    bool is_compared_default =
        use_has(number->use, USE_COMPARED) && node_is_call(number->parent, "lookup");
    return use_has(number->use, USE_STRING) || is_compared_default || is_tested_later(rw, number);
}

static void quote_in_lists(Rewrite *rw, Node *call) {
    /* These search a list, and 1 is not found among strings. */
    if (call->first && (str_is(call->text, "contains") || str_is(call->text, "index"))) {
        as_string(rw, call->first);
        return;
    }
    /* These want one type of element. */
    if (str_among(call->text, "matchkeys distinct chunklist")) {
        FOR_CHILDREN_SAFELY (list, call) {
            if (mixes_bools_and_numbers(list->type)) {
                as_string(rw, list);
            }
        }
    }
}

static void quote(Rewrite *rw, Node *node) {
    if (node->kind == NODE_CALL) {
        quote_in_lists(rw, node);
    } else if (needs_quotes(rw, node)) {
        as_string(rw, node);
    }
}

static void convert(Rewrite *rw, Node *node) {
    if (node->want == WANT_STRING) {
        as_string(rw, node);
    }
}

const Rule RULE_QUOTED_NUMBERS = {
    .doc = {.name = "quoted-numbers",
            .applies = FROM_0_11,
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
