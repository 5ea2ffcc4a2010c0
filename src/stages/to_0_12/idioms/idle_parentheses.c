/* (length(var.zones)) + 1 becomes length(var.zones) + 1. */
#include "stages/to_0_12/idioms/sweep.h"

/* An argument, an item, an index or an attribute's value, with no operator beside it. */
static bool stands_alone(const Node *node) {
    const Node *user = node->parent;
    return user->kind == NODE_CALL || user->kind == NODE_TUPLE || user->kind == NODE_INDEX ||
           user->kind == NODE_ATTRIBUTE || user->kind == NODE_PAREN || user->kind == NODE_TEMPLATE;
}

static void drop(Rewrite *rw, Node *parentheses) {
    const Node *user = parentheses->parent;
    Node *inner = parentheses->first;
    bool is_key = user->kind == NODE_ATTRIBUTE && user->first == parentheses;
    bool groups_operands = inner && (inner->op || inner->kind == NODE_CONDITIONAL);
    if (!inner || !inner->type || is_key || user->kind == NODE_ACCESS) {
        return;
    }
    if ((!groups_operands || stands_alone(parentheses)) && is_on_one_line(parentheses)) {
        become(rw, parentheses, inner);
    }
}

static void drop_all(Rewrite *rw) {
    sweep(rw, KIND(PAREN), drop);
}

const Rule RULE_IDLE_PARENTHESES = {
    .doc = {.name = "idle-parentheses",
            .applies = FROM_0_11,
            .summary = "Drops parentheses that group nothing",
            .reason = "Those around a single term, a whole argument or a whole value go. Those "
                      "around an operation within another stay, needed or not.",
            .before = "locals {\n"
                      "  last = \"${((length(var.zones)) - 1)}\"\n"
                      "}",
            .after = "locals {\n"
                     "  last = length(var.zones) - 1\n"
                     "}"},
    .finish = drop_all,
};
