/* A bare bool that 0.11 used as the number 1 or 0, as in count = "${var.enabled}". */
#include "rewrite/rule.h"

#include "rewrite/questions.h"

static void convert(Rewrite *rw, Node *node) {
    if (!is_wanted_as_number(node) || !type_has(node->type, IS_BARE_BOOL)) {
        return;
    }
    bool may_be_number = (node->type->now & NOW_NUMBER) && type_has(node->type, IS_SHOWN_NUMBER);
    if (node->kind == NODE_BOOL) {
        rewrite_to_literal(rw, node, NODE_NUMBER, node->type->values[0]);
    } else if (may_be_number) {
        /* 0.12 takes "1" as a condition, and not 1. */
        rewrite_to(rw, node, "tostring(_0) ? 1 : 0", NULL);
    } else {
        rewrite_to(rw, node, "_0 ? 1 : 0", NULL);
    }
}

const Rule RULE_BOOLS_AS_NUMBERS = {
    .doc = {.name = "bools-as-numbers",
            .applies = FROM_0_11,
            .summary = "Writes a bool that is counted or added as a conditional",
            .reason = "A bare bool is \"1\" or \"0\" in 0.11, so it serves as a count and in "
                      "arithmetic. 0.12 does not convert a bool to a number.",
            .before = "resource \"aws_eip\" \"nat\" {\n"
                      "  count = \"${var.enabled}\" # default = true\n"
                      "}",
            .after = "resource \"aws_eip\" \"nat\" {\n"
                     "  count = var.enabled ? 1 : 0 # default = true\n"
                     "}"},
    .fit = convert,
};
