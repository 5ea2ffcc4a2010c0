/* Text such as "010" or "0x10", where 0.11 read it as a whole number. */
#include "rewrite/rule.h"

#include "analyze/values.h"
#include "rewrite/questions.h"
#include "rewrite/retype.h"

enum { OTHER_BASES = IS_OCTAL | IS_HEX };

/* Whether every value that it can have is written in this base, without a sign. */
static bool is_always(const Type *type, Trait base) {
    for (size_t i = 0; i < type->count; i++) {
        Str value = type->values[i];
        if (!(traits_of_text(value) & base) || str_starts(value, STR("-"))) {
            return false;
        }
    }
    if (type->count) {
        return !type_has(type, IS_OPEN);
    }
    /* With no value to show, "0x${...}" is always hexadecimal, but "%03d" is only at times octal.
     */
    return base == IS_HEX && type_has(type, IS_HEX) && !type_has(type, IS_EMPTY);
}

static Node *read_in_its_base(Rewrite *rw, Node *node) {
    const Type *type = node->type;
    int64_t number = 0;
    if (node->kind == NODE_STRING && read_int(node->text, &number)) {
        Str decimal = str_format(rw->arena, "%lld", (long long)number);
        return rewrite_to_literal(rw, node, NODE_NUMBER, decimal);
    }
    if (is_always(type, IS_HEX)) {
        return rewrite_to(rw, node, "parseint(trimprefix(_0, \"0x\"), 16)", NULL);
    }
    if (is_always(type, IS_OCTAL)) {
        return rewrite_to(rw, node, "parseint(_0, 8)", NULL);
    }
    bool is_octal_or_decimal = !type_has(type, IS_HEX | IS_NEGATIVE) && type->now == NOW_STRING;
    if (is_octal_or_decimal && is_brief(node)) {
        return rewrite_to(rw, node, "parseint(_0, substr(_0, 0, 1) == \"0\" ? 8 : 10)", NULL);
    }
    tell(rw, LEVEL_TODO, node,
         "Write the number in decimal, with no leading zero, where it is set.",
         "a value that reaches this has a leading 0 or 0x, which 0.11 read as octal or "
         "hexadecimal");
    return node;
}

static void convert(Rewrite *rw, Node *node) {
    if (node->type->shape != SHAPE_SCALAR || !type_has(node->type, OTHER_BASES)) {
        return;
    }
    /* A provider's numbers are nearly all whole, and element() read its index in decimal. */
    bool is_providers_number = node->want == WANT_FLOAT && node->parent->kind == NODE_ATTRIBUTE;
    bool was_read_as_int = node->want == WANT_INT || is_providers_number;
    if (was_read_as_int && !node_is_call(node_user(node), "element")) {
        rule_out(rw, read_in_its_base(rw, node), OTHER_BASES);
    }
}

const Rule RULE_NUMBER_STRINGS = {
    .doc = {.name = "number-strings",
            .applies = FROM_0_11,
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
