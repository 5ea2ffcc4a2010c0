#include "rules/rule.h"

#include "rules/convert.h"

static bool needs_no_parentheses(const Node *node) {
    return node->kind != NODE_BINARY && node->kind != NODE_CONDITIONAL && node->kind != NODE_UNARY;
}

static void unwrap(Rewrite *rw, Node *node) {
    if (node->kind == NODE_PAREN) {
        if (node_has(node->first, FLAG_MADE) && needs_no_parentheses(node->first) &&
            rw->unit->legacy) {
            become(rw, node, node->first);
        }
        return;
    }
    Node *inner = node_lone_interpolation(node);
    if (!inner) {
        if (rw->unit->legacy) {
            absorb_literals(rw, node);
        }
        return;
    }
    bool is_key = node->parent->kind == NODE_ATTRIBUTE && node->parent->first == node;
    /* 0.12 itself asks for no change in a key, or in a string inside another. */
    if (node_has(node, FLAG_HOLDS_COMMENT) ||
        (!rw->unit->legacy && (is_key || (node->parent->kind == NODE_TEMPLATE &&
                                          !node_lone_interpolation(node->parent))))) {
        return;
    }
    become(rw, node, inner);
}

const Rule RULE_FIRST_CLASS_EXPRESSIONS = {
    .doc =
        {.name = "first-class-expressions",
         .applies = TO_0_11 | TO_LATER,
         .summary = "Unwraps a string that is one interpolation",
         .reason =
             "In 0.12 an expression needs no quotes around it. The author's parentheses and line "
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
