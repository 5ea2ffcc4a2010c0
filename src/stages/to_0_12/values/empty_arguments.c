/* An empty string given to a provider's bool or number, as in encrypted = "". */
#include "rewrite/rule.h"

#include "rewrite/retype.h"

static Node *blank_as_false(Rewrite *rw, Node *node) {
    if (node->kind == NODE_STRING) {
        return rewrite_to(rw, node, "false", NULL);
    }
    if (node->kind == NODE_REFERENCE) {
        return rewrite_to(rw, node, "_0 == \"\" ? false : _0", NULL);
    }
    return rewrite_to(rw, node, "coalesce(_0, false)", NULL);
}

static void convert(Rewrite *rw, Node *node) {
    bool may_be_blank = node->type->shape == SHAPE_SCALAR && type_has(node->type, IS_BLANK);
    bool goes_to_provider = node->parent->kind == NODE_ATTRIBUTE && !rw->value->target;
    if (!may_be_blank || !goes_to_provider) {
        return;
    }
    if (node->want == WANT_BOOL) {
        rule_out(rw, blank_as_false(rw, node), IS_BLANK);
    } else if (node->want == WANT_FLOAT && node->kind == NODE_STRING) {
        /* This was an error, but one that a count of 0 hid. Only a literal now shows it. */
        rule_out(rw, rewrite_to(rw, node, "0", NULL), IS_BLANK);
    }
}

const Rule RULE_EMPTY_ARGUMENTS = {
    .doc = {.name = "empty-arguments",
            .applies = FROM_0_11,
            .summary = "Keeps an empty string for a bool argument",
            .reason = "0.11 reads \"\" as false where a provider wants a bool; 0.12 refuses it. "
                      "Where the tree shows an empty value, it becomes false. A literal \"\" for a "
                      "number, which 0.11 let pass while the count was 0, becomes 0.",
            .before = "resource \"aws_ebs_volume\" \"data\" {\n"
                      "  encrypted = \"\"\n"
                      "}",
            .after = "resource \"aws_ebs_volume\" \"data\" {\n"
                     "  encrypted = false\n"
                     "}"},
    .fit = convert,
};
