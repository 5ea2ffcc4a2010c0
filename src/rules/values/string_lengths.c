#include "rules/rule.h"

#include "analyze/values.h"
#include "rules/convert.h"

#include <math.h>

static bool is_zero(double number) {
    return fabs(number) < 1;
}

/* Whether the length can be 0 while the string is not empty. */
static bool may_be_zero(Rewrite *rw, const Node *length, const Node *subject) {
    length = node_unparenthesised(length);
    if (node_is_call(length, "length") && length->first && is_brief(subject) && is_brief(length)) {
        return !str_equal(printed(rw, length->first), printed(rw, subject));
    }
    if (!length->first || (!node_is_call(length, "min") && length->kind != NODE_CONDITIONAL)) {
        return type_has(length->type, IS_OPEN) || any_visible_number(length->type, is_zero);
    }
    for (const Node *choice = length->kind == NODE_CALL ? length->first : length->first->next;
         choice; choice = choice->next) {
        if (may_be_zero(rw, choice, subject)) {
            return true;
        }
    }
    return false;
}

static void keep_substring(Rewrite *rw, Node *call) {
    Node *length = node_last(call);
    if (type_has(call->first->type, IS_NON_ASCII)) {
        tell(rw, LEVEL_TODO, call, "Check the offset and the length.",
             "0.11 counted bytes here and 0.12 counts characters, and this text is not all ASCII");
    }
    if (!may_be_zero(rw, length, call->first)) {
        return;
    }
    if (is_literal(length)) {
        rewrite_to_literal(rw, call, NODE_STRING, STR(""));
    } else if (is_brief(length)) {
        Node *copy = node_clone(rw->arena, length);
        rewrite_to(rw, call,
                   length->type->now == NOW_NUMBER ? "_1 == 0 ? \"\" : _0"
                                                   : "tonumber(_1) == 0 ? \"\" : _0",
                   PARTS(copy));
    } else {
        rewrite_to(rw, call,
                   "[for size in [tonumber(_3)] : size == 0 ? \"\" : substr(_1, _2, size)][0]",
                   PARTS(call->first, call->first->next, length));
    }
}

static void keep_lengths(Rewrite *rw, Node *call) {
    if (str_is(call->text, "substr") && node_count(call) == 3) {
        keep_substring(rw, call);
    } else if (str_is(call->text, "length") && node_has_one_child(call) &&
               call->first->type->shape == SHAPE_SCALAR &&
               type_has(call->first->type, IS_NON_ASCII)) {
        rewrite_to(rw, call->first, "replace(urlencode(_0), \"/%../\", \"_\")", NULL);
    }
}

const Rule RULE_STRING_LENGTHS = {
    .doc = {.name = "string-lengths",
            .applies = TO_0_11,
            .summary = "Keeps what substr() and length() did with strings",
            .reason = "A length of 0 gives \"\" in 0.11 and the rest of the string in 0.12. 0.11 "
                      "also counts bytes where 0.12 counts characters: length() is rewritten where "
                      "the tree shows such text, and substr() gets a TODO.",
            .before = "locals {\n"
                      "  short = \"${substr(var.hash, 0, var.size)}\"\n"
                      "}",
            .after = "locals {\n"
                     "  short = var.size == 0 ? \"\" : substr(var.hash, 0, var.size)\n"
                     "}"},
    .kinds = KIND(CALL),
    .expression = keep_lengths,
};
