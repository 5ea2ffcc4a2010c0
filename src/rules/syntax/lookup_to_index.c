#include "rules/rule.h"

static void write_index(Rewrite *rw, Node *call) {
    if (str_is(call->text, "lookup") && node_count(call) == 2) {
        const Type *type = call->type;
        rewrite_to(rw, call, "_1[_2]", PARTS(call->first, node_last(call)))->type = type;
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
