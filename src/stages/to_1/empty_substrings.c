/* Keeps the result of substr(text, offset, 0), which only 0.12 takes for the rest of the text. */
#include "stages/to_1/modules.h"

#include "analyze/type.h"
#include "rewrite/questions.h"

/* n == 0 ? "" : substr(text, 0, n) is how an upgrade from 0.11 keeps 0 away from substr(). */
static bool is_guarded(const Node *call) {
    const Node *user = node_user(call);
    return user->kind == NODE_CONDITIONAL && is_empty_string(node_child(user, 1));
}

static void keep_rest(Rewrite *rw, Node *call) {
    if (!node_is_call(call, "substr")) {
        return;
    }
    Node *length = node_child(call, 2);
    bool may_be_zero = length && type_shows_value(length->type, "0");
    if (!may_be_zero || is_guarded(call) || runs_past_0_12(rw->module)) {
        return;
    }
    if (length->kind == NODE_NUMBER || length->kind == NODE_STRING) {
        rewrite_to(rw, length, "-1", NULL);
    } else if (length->type->now == NOW_NUMBER) {
        rewrite_to(rw, length, "_0 == 0 ? -1 : _0", NULL);
    } else {
        rewrite_to(rw, length, "tonumber(_0) == 0 ? -1 : _0", NULL);
    }
}

const Rule RULE_EMPTY_SUBSTRINGS = {
    .doc = {.name = "empty-substrings",
            .applies = ON_TO_1,
            .summary = "Keeps what substr() gave for a length of 0",
            .reason = "0.12 alone takes a length of 0 for the rest of the string. 0.11 and 1.x "
                      "give an empty one. Where the tree shows a 0 in code written for 0.12, it "
                      "becomes -1, which means the rest in every release.",
            .before = "locals {\n"
                      "  rest = substr(var.name, 4, 0)\n"
                      "}",
            .after = "locals {\n"
                     "  rest = substr(var.name, 4, -1)\n"
                     "}"},
    .kinds = KIND(CALL),
    .expression = keep_rest,
};
