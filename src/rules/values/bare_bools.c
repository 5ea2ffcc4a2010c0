/* Literals that 0.11 stored as "1" or "0". Those in variables are the job of flag_variables.c. */
#include "rules/rule.h"

#include "analyze/flags.h"
#include "analyze/infer.h"

/* A root's outputs keep the bools that are written directly in their lists and maps. */
static bool stays_bool(Rewrite *rw, const Node *literal) {
    const Symbol *target = rw->value->target;
    bool stays = target && target->kind == SYMBOL_OUTPUT && literal->parent != rw->value->node &&
                 module_may_run_alone(rw->module);
    if (stays && !rw->module->is_root) {
        tell(rw, LEVEL_TODO, literal, "If this module is only ever called, write \"1\" or \"0\".",
             "0.11 kept this a bool in the outputs of a root, but gave a caller \"1\" or \"0\"");
    }
    return stays;
}

/* map("a", x == y) */
static void convert_map_values(Rewrite *rw, Node *call) {
    for (Node *key = call->first; key && key->next; key = key->next->next) {
        Node *value = key->next;
        if (value->type->was != WAS_BOOL || !use_has(node_unparenthesised(value)->use, USE_TEXT)) {
            continue;
        }
        if (value->kind == NODE_BOOL) {
            Str digit = str_is(value->text, "true") ? STR("1") : STR("0");
            value = rewrite_to_literal(rw, value, NODE_STRING, digit);
        } else {
            value = rewrite_to(rw, value, "_0 ? \"1\" : \"0\"", NULL);
        }
        infer_node(rw->unit, value);
    }
    infer_node(rw->unit, call);
}

static void write_digits(Rewrite *rw, Node *node) {
    if (node_is_call(node, "map")) {
        convert_map_values(rw, node);
    }
    if (node->kind != NODE_BOOL || !type_has(node->type, IS_BARE_BOOL) ||
        !use_has(node->use, USE_DIGITS) || merges_kept_bools(item_value(rw->value->node)) ||
        stays_bool(rw, node)) {
        return;
    }
    bool only_quantity =
        use_has(node->use, USE_QUANTITY) && !use_has(node->use, USE_BOOL | USE_STRING);
    rewrite_to_literal(rw, node, only_quantity ? NODE_NUMBER : NODE_STRING, node->type->values[0]);
}

const Rule RULE_BARE_BOOLS = {
    .doc = {.name = "bare-bools",
            .applies = TO_0_11,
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
    .expression = write_digits,
};
