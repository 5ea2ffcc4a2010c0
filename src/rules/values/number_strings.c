#include "rules/rule.h"

#include "analyze/values.h"
#include "rules/convert.h"

static bool is_always(const Type *type, Trait trait) {
    for (size_t i = 0; i < type->count; i++) {
        if (!(traits_of_text(type->values[i]) & trait) || type->values[i].data[0] == '-') {
            return false;
        }
    }
    if (type->count) {
        return !type_has(type, IS_OPEN);
    }
    /* With no value to show, it is a template that starts with 0x, or text that may be padded. */
    return trait == IS_HEX && type_has(type, IS_HEX) && !type_has(type, IS_EMPTY);
}

static void convert(Rewrite *rw, Node *node) {
    const Type *type = node->type;
    bool reads_int = node->want == WANT_INT ||
                     (node->want == WANT_FLOAT && node->parent->kind == NODE_ATTRIBUTE);
    if (!reads_int || type->shape != SHAPE_SCALAR || !type_has(type, IS_OCTAL | IS_HEX) ||
        node_is_call(node_user(node), "element")) {
        return;
    }
    int64_t number = 0;
    if (node->kind == NODE_STRING && read_int(node->text, &number)) {
        node = rewrite_to_literal(rw, node, NODE_NUMBER,
                                  str_format(rw->arena, "%lld", (long long)number));
    } else if (is_always(type, IS_HEX)) {
        node = rewrite_to(rw, node, "parseint(trimprefix(_0, \"0x\"), 16)", NULL);
    } else if (is_always(type, IS_OCTAL)) {
        node = rewrite_to(rw, node, "parseint(_0, 8)", NULL);
    } else if (!type_has(type, IS_HEX | IS_NEGATIVE) && type->now == NOW_STRING && is_brief(node)) {
        node = rewrite_to(rw, node, "parseint(_0, substr(_0, 0, 1) == \"0\" ? 8 : 10)", NULL);
    } else {
        tell(rw, LEVEL_TODO, node,
             "Write the number in decimal, with no leading zero, where it is set.",
             "a value that reaches this has a leading 0 or 0x, which 0.11 read as octal or "
             "hexadecimal");
    }
    node->type = type_with(rw->arena, node->type, 0, IS_OCTAL | IS_HEX);
}

const Rule RULE_NUMBER_STRINGS = {
    .doc = {.name = "number-strings",
            .applies = TO_0_11,
            .summary = "Keeps octal and hexadecimal text that is used as a number",
            .reason = "Where it wants a whole number, 0.11 reads \"010\" as 8 and \"0x10\" as 16. "
                      "0.12 reads 10, and refuses the other. This is kept where the tree shows "
                      "such text, or pads a number with zeros.",
            .before = "locals {\n"
                      "  shard = \"${\"0x${substr(md5(var.name), 0, 2)}\" % 4}\"\n"
                      "}",
            .after = "locals {\n"
                     "  shard = parseint(trimprefix(\"0x${substr(md5(var.name), 0, 2)}\", \"0x\"), "
                     "16) % 4\n"
                     "}"},
    .fit = convert,
};
