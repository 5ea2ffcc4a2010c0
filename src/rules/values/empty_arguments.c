#include "rules/rule.h"

static void convert(Rewrite *rw, Node *node) {
    if ((node->want != WANT_FLOAT && node->want != WANT_BOOL) ||
        node->parent->kind != NODE_ATTRIBUTE || rw->value->target ||
        node->type->shape != SHAPE_SCALAR || !type_has(node->type, IS_BLANK)) {
        return;
    }
    /* For a number it was an error, but one that a count of 0 hid; only a literal now shows it. */
    if (node->want == WANT_FLOAT && node->kind != NODE_STRING) {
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
    node = rewrite_to(rw, node, pattern, NULL);
    node->type = type_with(rw->arena, node->type, 0, IS_BLANK);
}

const Rule RULE_EMPTY_ARGUMENTS = {
    .doc = {.name = "empty-arguments",
            .applies = TO_0_11,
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
