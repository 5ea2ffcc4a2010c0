/* lookup(var.amis, var.region) becomes var.amis[var.region]. */
#include "rewrite/rule.h"

#include "base/unicode.h"
#include "rewrite/match.h"
#include "rewrite/retype.h"

static void write_index(Rewrite *rw, Node *call) {
    Match found;
    if (!match(rw, call, "lookup(_1, _2)", &found)) {
        return;
    }
    const Node *map = found._1;
    const Node *key = found._2;
    const char *pattern = "_1[_2]";
    /* 0.12 reads the arguments of a block as attributes, and not by index. */
    if (map->type->schema && key->kind == NODE_STRING && unicode_is_identifier(key->text)) {
        pattern = str_format(rw->arena, "_1.%.*s", STR_ARG(key->text)).data;
    }
    rewrite_keeping_type(rw, call, pattern, found.parts);
}

const Rule RULE_LOOKUP_TO_INDEX = {
    .doc = {.name = "lookup-to-index",
            .applies = FROM_0_11,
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
