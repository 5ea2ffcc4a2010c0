#include "rules/rule.h"

#include "base/unicode.h"

static void write_index(Rewrite *rw, Node *call) {
    if (str_is(call->text, "lookup") && node_count(call) == 2) {
        const Type *type = call->type;
        Node *key = node_last(call);
        /* 0.12 reads the arguments of a block as attributes, and not by index. */
        bool of_block = call->first->type->schema && key->kind == NODE_STRING &&
                        unicode_is_identifier(key->text);
        Str pattern =
            of_block ? str_format(rw->arena, "_1.%.*s", STR_ARG(key->text)) : STR("_1[_2]");
        rewrite_to(rw, call, pattern.data, PARTS(call->first, key))->type = type;
    }
}

const Rule RULE_LOOKUP_TO_INDEX = {
    .doc = {.name = "lookup-to-index",
            .applies = TO_0_11,
            .summary = "Writes lookup() without a default as an index",
            .reason =
                "Both fail on a missing key, and the index is the form that later releases keep.",
            .before = "locals {\n"
                      "  ami = \"${lookup(var.amis, var.region)}\"\n"
                      "}",
            .after = "locals {\n"
                     "  ami = var.amis[var.region]\n"
                     "}"},
    .kinds = KIND(CALL),
    .expression = write_index,
};
