#include "rules/rule.h"

#include "rules/convert.h"

static bool is_one_or_zero(const Node *node) {
    const Node *yes = node->kind == NODE_CONDITIONAL ? node->first->next : NULL;
    return yes && yes->kind == NODE_NUMBER && yes->next->kind == NODE_NUMBER &&
           str_among(yes->text, "0 1") && str_among(yes->next->text, "0 1") &&
           !str_equal(yes->text, yes->next->text);
}

/* Of a value that could have any type, only some are likely enough to be numbers. */
static bool may_be_number(const Node *node) {
    const Type *type = node->type;
    if (type->now != NOW_ANY) {
        return type->now & NOW_NUMBER;
    }
    return type_has(type, IS_SHOWN_NUMBER) || (type_has(type, IS_FOREIGN) && is_condition(node));
}

static void convert(Rewrite *rw, Node *node) {
    const Type *type = node->type;
    if (node->want != WANT_BOOL || type->item ||
        (!may_be_number(node) && !type_has(type, IS_CAPITALISED | IS_BOOL_LETTER))) {
        return;
    }
    if (is_one_or_zero(node)) {
        rewrite_to(rw, node, str_is(node_last(node)->text, "0") ? "_1" : "!_1", PARTS(node->first));
        return;
    }
    node = is_literal(node) && (node->kind == NODE_STRING || str_among(node->text, "0 1"))
               ? as_bool(rw, node)
           : type_has(type, IS_BOOL_LETTER)
               ? rewrite_to(rw, node, "contains([\"1\", \"t\", \"true\"], lower(_0))", NULL)
           : type_has(type, IS_CAPITALISED) ? rewrite_to(rw, node, "lower(_0)", NULL)
           : type->now == NOW_NUMBER        ? rewrite_to(rw, node, "_0 != 0", NULL)
                                            : as_string(rw, node);
    node->type = type_with(rw->arena, node->type, 0, IS_CAPITALISED | IS_BOOL_LETTER);
}

const Rule RULE_CONDITIONS = {
    .doc = {.name = "conditions",
            .applies = TO_0_11,
            .summary = "Converts what only 0.11 accepted as a bool",
            .reason = "0.11 takes \"True\", \"FALSE\", \"t\" and a stored 1 or 0 as bools. 0.12 "
                      "takes bools and the strings \"true\", \"false\", \"1\" and \"0\".",
            .before = "locals {\n"
                      "  status = \"${var.versioning ? \"on\" : \"off\"}\" # default = \"True\"\n"
                      "}",
            .after = "locals {\n"
                     "  status = lower(var.versioning) ? \"on\" : \"off\" # default = \"True\"\n"
                     "}"},
    .fit = convert,
};
