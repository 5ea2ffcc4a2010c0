/* Literals that 0.11 stored as "1" or "0". Those in variables are the job of flag_variables.c. */
#include "rewrite/rule.h"

#include "analyze/flags.h"
#include "rewrite/questions.h"
#include "rewrite/retype.h"

/* map("spot", x == y) stored "1" or "0", though a comparison was "true" anywhere else. */
static void convert_map_values(Rewrite *rw, Node *call) {
    for (Node *key = call->first; key && key->next; key = key->next->next) {
        Node *value = key->next;
        if (value->type->was != WAS_BOOL || !use_has(node_unparenthesised(value)->use, USE_TEXT)) {
            continue;
        }
        if (value->kind != NODE_BOOL) {
            value = rewrite_to(rw, value, "_0 ? \"1\" : \"0\"", NULL);
        } else if (str_is(value->text, "true")) {
            value = rewrite_to_literal(rw, value, NODE_STRING, STR("1"));
        } else {
            value = rewrite_to_literal(rw, value, NODE_STRING, STR("0"));
        }
        retype(rw, value);
    }
    retype(rw, call);
}

/* A root showed value = [true] as it is written. */
static bool may_be_in_root_output(const Rewrite *rw, const Node *literal) {
    return symbol_is(rw->value->target, SYMBOL_OUTPUT) && !is_whole_value(rw, literal) &&
           module_may_run_alone(rw->module);
}

static void convert_literal(Rewrite *rw, Node *literal) {
    if (!type_has(literal->type, IS_BARE_BOOL) || !use_has(literal->use, USE_DIGITS) ||
        merges_kept_bools(item_value(rw->value->node))) {
        return;
    }
    if (may_be_in_root_output(rw, literal)) {
        if (!rw->module->is_root) {
            tell(
                rw, LEVEL_TODO, literal,
                "If this module is only ever called, write \"1\" or \"0\".",
                "0.11 kept this a bool in the outputs of a root, but gave a caller \"1\" or \"0\"");
        }
        return;
    }
    Str digit = literal->type->values[0];
    if (use_has(literal->use, USE_QUANTITY) && !use_has(literal->use, USE_BOOL | USE_STRING)) {
        rewrite_to_literal(rw, literal, NODE_NUMBER, digit);
    } else {
        rewrite_to_literal(rw, literal, NODE_STRING, digit);
    }
}

static void keep_digits(Rewrite *rw, Node *node) {
    if (node->kind == NODE_BOOL) {
        convert_literal(rw, node);
    } else if (str_is(node->text, "map")) {
        convert_map_values(rw, node);
    }
}

const Rule RULE_BARE_BOOLS = {
    .doc = {.name = "bare-bools",
            .applies = FROM_0_11,
            .summary = "Writes a bare bool as \"1\" or \"0\" where it is used as text",
            .reason = "0.11 stores a bare true as \"1\", and 0.12 prints it as \"true\". A bool "
                      "that is only tested stays a bool. So does one that is given to a variable, "
                      "which flag-variables converts where it is read.",
            .before = "resource \"aws_vpc\" \"main\" {\n"
                      "  enable_dns_support = true\n"
                      "  tags               = { Managed = true }\n"
                      "}",
            .after = "resource \"aws_vpc\" \"main\" {\n"
                     "  enable_dns_support = true\n"
                     "  tags               = { Managed = \"1\" }\n"
                     "}"},
    .kinds = KIND(BOOL) | KIND(CALL),
    .expression = keep_digits,
};
