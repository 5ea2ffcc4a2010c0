/* Has a file formatted again if 0.12's terraform fmt put a space after a "!" in it. */
#include "stages/to_1/modules.h"

static void check_negation(Rewrite *rw, Node *node) {
    Str source = rw->unit->source.text;
    bool is_spaced = node->op == OP_NOT && node_has(node, FLAG_VERBATIM) &&
                     str_starts(str_from(source, node->start), STR("! "));
    /* Printing the file is the whole change. */
    if (is_spaced && is_writable(rw->unit)) {
        changed(rw);
    }
}

const Rule RULE_NOT_SPACING = {
    .doc = {.name = "not-spacing",
            .applies = ON_TO_1,
            .summary = "Removes the space after !",
            .reason = "terraform fmt wrote that space in 0.12, and fmt -check fails on it in 1.x. "
                      "The file is formatted as 1.x does it.",
            .before = "locals {\n"
                      "  private = var.create && ! var.public\n"
                      "}",
            .after = "locals {\n"
                     "  private = var.create && !var.public\n"
                     "}"},
    .kinds = KIND(UNARY),
    .expression = check_negation,
};
