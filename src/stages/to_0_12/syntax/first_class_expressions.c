/* "${var.name}" becomes var.name. */
#include "rewrite/rule.h"

#include "rewrite/tidy.h"

/* Only printing it verbatim keeps a comment inside its braces. */
static bool must_keep_quotes(const Node *template) {
    return node_has(template, FLAG_HOLDS_COMMENT);
}

/* What the rules made of the parts of an expression is tidied here too, as they are done by now. */
static void unwrap_in_0_11(Rewrite *rw, Node *node) {
    if (node->kind == NODE_PAREN) {
        drop_idle_parentheses(rw, node);
    } else if (!node_lone_interpolation(node)) {
        absorb_literals(rw, node);
    } else if (!must_keep_quotes(node)) {
        become(rw, node, node->first);
    }
}

/* 0.12 itself asks for no change in a key, or in a string inside another. */
static void unwrap_in_later_code(Rewrite *rw, Node *node) {
    const Node *user = node->parent;
    bool is_key = user->kind == NODE_ATTRIBUTE && user->first == node;
    bool is_inside_string = user->kind == NODE_TEMPLATE && !node_lone_interpolation(user);
    if (node_lone_interpolation(node) && !must_keep_quotes(node) && !is_key && !is_inside_string) {
        become(rw, node, node->first);
    }
}

static void unwrap(Rewrite *rw, Node *node) {
    if (rw->unit->release == RELEASE_0_11) {
        unwrap_in_0_11(rw, node);
    } else {
        unwrap_in_later_code(rw, node);
    }
}

const Rule RULE_FIRST_CLASS_EXPRESSIONS = {
    .doc =
        {.name = "first-class-expressions",
         .applies = FROM_0_11 | FROM_LATER,
         .summary = "Unwraps a string that is one interpolation",
         .reason =
             "In 0.12 an expression needs no quotes around it. The author's grouping and line "
             "breaks stay, and parentheses are added where precedence or a line break needs them.",
         .before = "locals {\n"
                   "  disks = \"${(var.nodes + 1) * 2}\"\n"
                   "}",
         .after = "locals {\n"
                  "  disks = (var.nodes + 1) * 2\n"
                  "}"},
    .kinds = KIND(TEMPLATE) | KIND(PAREN),
    .expression = unwrap,
};
