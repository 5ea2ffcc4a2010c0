/* Values that 0.11 took as a bool and 0.12 does not, such as 1 and "True". */
#include "rewrite/rule.h"

#include "rewrite/convert.h"
#include "rewrite/match.h"
#include "rewrite/retype.h"

enum { ODD_SPELLINGS = IS_CAPITALISED | IS_BOOL_LETTER };

/* A number that was made from a condition, only to be tested again. */
static RewriteRow round_trips[] = {
    {.from = "_1 ? 1 : 0", .to = "_1"},
    {.from = "_1 ? 0 : 1", .to = "!_1"},
};

/* Of a value that could have any type, only some are likely enough to be numbers. */
static bool may_be_number(const Node *node) {
    const Type *type = node->type;
    if (type->now != NOW_ANY) {
        return type->now & NOW_NUMBER;
    }
    bool is_tested = is_condition(node) || op_is_equality(node->parent->op);
    return type_has(type, IS_SHOWN_NUMBER) || (type_has(type, IS_FOREIGN) && is_tested);
}

static Node *as_condition(Rewrite *rw, Node *node) {
    if (node->kind == NODE_STRING || (is_literal(node) && str_among(node->text, "0 1"))) {
        return as_bool(rw, node);
    }
    if (type_has(node->type, IS_BOOL_LETTER)) {
        return rewrite_to(rw, node, "contains([\"1\", \"t\", \"true\"], lower(_0))", NULL);
    }
    if (type_has(node->type, IS_CAPITALISED)) {
        return rewrite_to(rw, node, "lower(_0)", NULL);
    }
    if (node->type->now == NOW_NUMBER) {
        return rewrite_to(rw, node, "_0 != 0", NULL);
    }
    /* It may be 1, true or "true", and 0.12 takes the text of each. */
    return as_string(rw, node);
}

static void convert(Rewrite *rw, Node *node) {
    if (node->want != WANT_BOOL || node->type->item) {
        return;
    }
    if (!may_be_number(node) && !type_has(node->type, ODD_SPELLINGS)) {
        return;
    }
    if (!rewrite_by_rows(rw, node, round_trips, COUNT_OF(round_trips))) {
        rule_out(rw, as_condition(rw, node), ODD_SPELLINGS);
    }
}

const Rule RULE_CONDITIONS = {
    .doc = {.name = "conditions",
            .applies = FROM_0_11,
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
