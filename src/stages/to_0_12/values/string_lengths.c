/* substr() with a length of 0, and the two functions that counted bytes. */
#include "rewrite/rule.h"

#include "analyze/values.h"
#include "rewrite/match.h"
#include "rewrite/questions.h"

#include <math.h>

/* For a length that is too long to repeat. */
#define SUBSTR_WITH_SIZE "[for size in [tonumber(_3)] : size == 0 ? \"\" : substr(_1, _2, size)][0]"

static bool truncates_to_zero(double number) {
    return fabs(number) < 1;
}

static bool may_be_zero(const Node *length, const Node *subject);

static bool any_may_be_zero(const Node *first_choice, const Node *subject) {
    for (const Node *choice = first_choice; choice; choice = choice->next) {
        if (may_be_zero(choice, subject)) {
            return true;
        }
    }
    return false;
}

/* Whether the length can be 0 while the string is not empty. In the common
 * substr(x, 0, min(length(x), 32)) it cannot. */
static bool may_be_zero(const Node *length, const Node *subject) {
    length = node_unparenthesised(length);
    if (is_call_with(length, "length", 1) && is_brief(subject) && is_brief(length)) {
        return !same_expression(length->first, subject);
    }
    if (length->kind == NODE_CONDITIONAL) {
        return any_may_be_zero(length->first->next, subject);
    }
    if (node_is_call(length, "min") && length->first) {
        return any_may_be_zero(length->first, subject);
    }
    return type_has(length->type, IS_OPEN) || any_visible_number(length->type, truncates_to_zero);
}

static void keep_substring(Rewrite *rw, Node *call) {
    Node *subject = call->first;
    Node *offset = subject->next;
    Node *length = offset->next;
    if (type_has(subject->type, IS_NON_ASCII)) {
        tell(rw, LEVEL_TODO, call, "Check the offset and the length.",
             "0.11 counted bytes here and 0.12 counts characters, and this text is not all ASCII");
    }
    if (!may_be_zero(length, subject)) {
        return;
    }
    if (is_literal(length)) {
        rewrite_to_literal(rw, call, NODE_STRING, STR(""));
    } else if (!is_brief(length)) {
        rewrite_to(rw, call, SUBSTR_WITH_SIZE, PARTS(subject, offset, length));
    } else if (length->type->now == NOW_NUMBER) {
        rewrite_to(rw, call, "_1 == 0 ? \"\" : _0", PARTS(node_clone(rw->arena, length)));
    } else {
        rewrite_to(rw, call, "tonumber(_1) == 0 ? \"\" : _0", PARTS(node_clone(rw->arena, length)));
    }
}

/* urlencode() writes each odd byte as %XX, and one character then stands for each of those. */
static void count_bytes(Rewrite *rw, Node *subject) {
    if (subject->type->shape == SHAPE_SCALAR && type_has(subject->type, IS_NON_ASCII)) {
        rewrite_to(rw, subject, "replace(urlencode(_0), \"/%../\", \"_\")", NULL);
    }
}

static void keep_lengths(Rewrite *rw, Node *call) {
    if (is_call_with(call, "substr", 3)) {
        keep_substring(rw, call);
    } else if (is_call_with(call, "length", 1)) {
        count_bytes(rw, call->first);
    }
}

const Rule RULE_STRING_LENGTHS = {
    .doc = {.name = "string-lengths",
            .applies = FROM_0_11,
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
