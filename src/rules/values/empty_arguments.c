#include "rules/rule.h"

static void convert(Rewrite *rw, Node *node) {
    if ((node->want != WANT_FLOAT && node->want != WANT_BOOL) ||
        node->parent->kind != NODE_ATTRIBUTE || rw->value->target ||
        node->type->shape != SHAPE_SCALAR || !type_has(node->type, IS_BLANK)) {
        return;
    }
    const char *zero = node->want == WANT_BOOL ? "false" : "0";
    const char *pattern =
        node->kind == NODE_STRING
            ? zero
            : str_format(rw->arena,
                         node->kind == NODE_REFERENCE ? "_0 == \"\" ? %s : _0" : "coalesce(_0, %s)",
                         zero)
                  .data;
    rewrite_to(rw, node, pattern, NULL);
}

const Rule RULE_EMPTY_ARGUMENTS = {
    .doc = {.name = "empty-arguments",
            .applies = TO_0_11,
            .summary = "Keeps an empty string for a number or bool argument",
            .reason = "0.11 reads \"\" as 0 or false where a provider wants a number or a bool; "
                      "0.12 refuses it. Where the tree shows an empty value, it becomes that zero.",
            .before = "resource \"aws_ebs_volume\" \"data\" {\n"
                      "  iops = \"${var.iops}\" # default = \"\"\n"
                      "}",
            .after = "resource \"aws_ebs_volume\" \"data\" {\n"
                     "  iops = var.iops == \"\" ? 0 : var.iops # default = \"\"\n"
                     "}"},
    .fit = convert,
};
