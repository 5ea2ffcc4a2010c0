/* Bools that were "true" or "false" in 0.11, on their way to a variable that keeps its bools. */
#include "rewrite/rule.h"

#include "rewrite/convert.h"

/* Later code has real bools, so this holds only in 0.11 code. */
static bool must_be_string(const Rewrite *rw, const Node *node) {
    const Type *type = node->type;
    if (!use_has(node->use, USE_BOOLS_APART) || type_has(type, IS_BARE_BOOL) ||
        rw->unit->release != RELEASE_0_11) {
        return false;
    }
    /* What comes from a variable that keeps its bools is passed on as it came. An unseen module's
     * output was text in 0.11, whatever it is now. */
    if (type->now == NOW_ANY) {
        return type_has(type, IS_FOREIGN) && use_has(node->use, USE_SPELLING) &&
               use_has(node->use, AS_SCALAR);
    }
    return (type->now & NOW_BOOL) && type_has(type, IS_BOOL_WORD);
}

/* A comparison, or a bool that is written inside an interpolation: fifo = "${a == b}" */
static void convert_result(Rewrite *rw, Node *node) {
    bool became_text = node->type->was == WAS_BOOL && node->want == WANT_TEXT;
    if (became_text && must_be_string(rw, node)) {
        as_string(rw, node);
    }
}

/* A local, an output or an attribute, or an item of one: fifo = "${local.is_prod}" */
static void convert_stored(Rewrite *rw, Node *node) {
    if (must_be_string(rw, node) &&
        (node->kind == NODE_REFERENCE || is_call_among(node, "lookup element"))) {
        as_string(rw, node);
    }
}

/* A caller that was upgraded before its module could not know what the module would need. */
static void convert_later_argument(Rewrite *rw, Node *attribute) {
    const Symbol *variable = rw->value->target;
    if (rw->unit->release == RELEASE_0_11 || !variable || !variable->keeps_bools ||
        variable->unit->module->refused) {
        return;
    }
    Node *value = item_value(attribute);
    bool is_operation = value->kind == NODE_BINARY || value->kind == NODE_UNARY;
    if (is_operation && value->type->now == NOW_BOOL) {
        as_string(rw, value);
    }
}

const Rule RULE_COMPUTED_BOOLS = {
    .doc = {.name = "computed-bools",
            .applies = FROM_0_11 | FROM_LATER,
            .summary = "Passes a computed bool to a module as the string that it was",
            .reason = "In 0.11 a comparison reaches a module as \"true\", and a bare true as "
                      "\"1\". A module that uses the flag as text takes every bool for a bare one, "
                      "so a computed one is passed as a string. That suits any module, so one that "
                      "cannot be seen gets a string too.",
            .before = "module \"queue\" {\n"
                      "  source = \"example/queue/aws\"\n"
                      "  fifo   = \"${terraform.workspace == \"prod\"}\"\n"
                      "}",
            .after = "module \"queue\" {\n"
                     "  source = \"example/queue/aws\"\n"
                     "  fifo   = tostring(terraform.workspace == \"prod\")\n"
                     "}"},
    .kinds = KIND(REFERENCE) | KIND(CALL),
    .expression = convert_stored,
    .fit = convert_result,
    .attribute = convert_later_argument,
};
