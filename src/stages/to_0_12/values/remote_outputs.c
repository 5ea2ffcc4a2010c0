/* Outputs that later code in another root reads, and that it has only ever seen as strings. */
#include "rewrite/rule.h"

#include "rewrite/convert.h"
#include "rewrite/retype.h"

/* A root stored value = [true] with its bool, so the reader has only ever seen that. */
static void convert_as_stored(Rewrite *rw, Node *value) {
    if (is_collection_literal(value)) {
        FOR_CHILDREN_SAFELY (child, value) {
            convert_as_stored(rw, element_value(child));
        }
        retype(rw, value);
    } else if (value->kind != NODE_BOOL || !type_has(value->type, IS_BARE_BOOL)) {
        as_string(rw, value);
    }
}

static void keep_as_string(Rewrite *rw, Node *attribute) {
    const Symbol *output = rw->value->target;
    if (!symbol_is(output, SYMBOL_OUTPUT) || !output->has_later_remote_reader) {
        return;
    }
    if (use_flatten(output->use) & (USE_STRING | USE_COMPARED | USE_COMPARED_TO_WORD)) {
        convert_as_stored(rw, item_value(attribute));
        retype_value(rw);
    }
}

const Rule RULE_REMOTE_OUTPUTS = {
    .doc = {.name = "remote-outputs",
            .applies = FROM_0_11,
            .summary = "Keeps an output a string for a root that was upgraded first",
            .reason = "0.11 stores every output as a string, and later releases store numbers and "
                      "bools. A reader that tfupgrade upgrades takes either. Where a reader in the "
                      "tree is past 0.11 already, and compares, searches or encodes an output, "
                      "the output stays a string.",
            .before = "output \"port\" {\n"
                      "  value = \"${var.base + 443}\"\n"
                      "}",
            .after = "output \"port\" {\n"
                     "  value = tostring(var.base + 443)\n"
                     "}"},
    .attribute = keep_as_string,
};
