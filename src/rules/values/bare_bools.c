#include "rules/rule.h"

#include "analyze/infer.h"

/* A root's outputs keep the bools that are written directly in their lists and maps. */
static bool stays_bool(Rewrite *rw, const Node *literal) {
    const Symbol *target = rw->value->target;
    bool stays = target && target->kind == SYMBOL_OUTPUT && literal->parent != rw->value->node &&
                 module_may_run_alone(rw->module);
    if (stays && !rw->module->is_root) {
        tell(rw, LEVEL_WARNING, literal,
             "If this module is only ever called, write \"1\" or \"0\".",
             "0.11 kept this a bool in the outputs of a root, but gave a caller \"1\" or \"0\"");
    }
    return stays;
}

static void convert_map_values(Rewrite *rw, Node *call) {
    for (Node *key = call->first; key && key->next; key = key->next->next) {
        Node *value = key->next;
        if (value->type->was == WAS_BOOL && use_has(node_unparenthesised(value)->use, USE_TEXT)) {
            value = value->kind == NODE_BOOL
                        ? rewrite_to_literal(rw, value, NODE_STRING,
                                             str_is(value->text, "true") ? STR("1") : STR("0"))
                        : rewrite_to(rw, value, "_0 ? \"1\" : \"0\"", NULL);
            infer_node(rw->unit, value);
        }
    }
    infer_node(rw->unit, call);
}

static void write_digits(Rewrite *rw, Node *node) {
    if (node_is_call(node, "map")) {
        convert_map_values(rw, node);
    }
    if (node->kind != NODE_BOOL || !type_has(node->type, IS_BARE_BOOL) ||
        !use_has(node->use, USE_TEXT) || stays_bool(rw, node)) {
        return;
    }
    const Symbol *target = rw->value->target;
    if (target && target == rw->value->owner && target->kind == SYMBOL_VARIABLE &&
        !use_has(node->use, USE_QUANTITY) && node->parent == rw->value->node) {
        tell(rw, LEVEL_WARNING, node,
             "Write \"1\" or \"0\" in any module call or variable file that is not in this tree.",
             "%s is used as text, where 0.11 turned a bare bool into \"1\" or \"0\" and 0.12 will "
             "not",
             quoted(rw, target->name));
    }
    rewrite_to_literal(rw, node,
                       (use_flags(node->use) & (USE_QUANTITY | USE_BOOL | USE_STRING)) ==
                               USE_QUANTITY
                           ? NODE_NUMBER
                           : NODE_STRING,
                       node->type->values[0]);
}

const Rule RULE_BARE_BOOLS = {
    .doc = {.name = "bare-bools",
            .applies = TO_0_11,
            .summary = "Writes a bare bool as \"1\" or \"0\" where it is used as text",
            .reason = "0.11 stores a bare true as \"1\", and 0.12 prints it as \"true\". A bool "
                      "that is only tested stays a bool. One whose text matters, anywhere it "
                      "flows, is rewritten at each source in the tree. A bare bool from outside "
                      "the tree cannot be seen, so its variable gets a warning.",
            .before = "variable \"debug\" {\n"
                      "  default = true\n"
                      "}\n"
                      "\n"
                      "locals {\n"
                      "  flag = \"--debug=${var.debug}\"\n"
                      "}",
            .after = "variable \"debug\" {\n"
                     "  default = \"1\"\n"
                     "}\n"
                     "\n"
                     "locals {\n"
                     "  flag = \"--debug=${var.debug}\"\n"
                     "}"},
    .kinds = KIND(BOOL) | KIND(CALL),
    .expression = write_digits,
};
