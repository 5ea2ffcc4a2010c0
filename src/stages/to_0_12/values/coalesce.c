/* coalesce() and coalescelist() where every argument may be empty. */
#include "rewrite/rule.h"

#include "rewrite/convert.h"
#include "rewrite/match.h"
#include "rewrite/retype.h"

static void allow_empty_string(Rewrite *rw, Node *call) {
    if (mixes_bools_and_numbers(call->type)) {
        as_string(rw, call->first);
        retype(rw, call);
    }
    /* "" is no number, so there 0.11 failed too. */
    if (!type_has(call->type, IS_EMPTY) || call->want == WANT_INT) {
        return;
    }
    Match found;
    if (match(rw, call, "coalesce(_1, \"\")", &found)) {
        become(rw, call, found._1);
    } else {
        rewrite_to(rw, call, "try(_0, \"\")", NULL);
    }
}

static void allow_empty_list(Rewrite *rw, Node *call) {
    /* element() of an empty list failed in 0.11 too. */
    if (!type_has(call->type, IS_EMPTY) || node_is_call(node_user(call), "element")) {
        return;
    }
    Match found;
    if (match(rw, call, "coalescelist(_1, [])", &found)) {
        become(rw, call, found._1);
    } else {
        rewrite_keeping_type(rw, call, "try(_0, [])", NULL);
    }
}

/* element(concat(coalescelist(a, b), [""]), 0) has a fallback of its own, so it needs no try():
 * it becomes element(coalescelist(a, b, [""]), 0). */
static void take_in_fallback(Rewrite *rw, Node *call) {
    Match found;
    if (!match(rw, call, "element(concat(try(_1, []), _2), _3)", &found)) {
        return;
    }
    Node *choices = found._1;
    Node *fallback = found._2;
    bool has_fallback = fallback->kind == NODE_TUPLE && fallback->first;
    if (node_is_call(choices, "coalescelist") && has_fallback && str_is(found._3->text, "0")) {
        node_append(choices, fallback);
        become(rw, call->first, choices);
    }
}

static void keep_empty_result(Rewrite *rw, Node *call) {
    if (!call->first) {
        return;
    }
    if (str_is(call->text, "coalesce")) {
        allow_empty_string(rw, call);
    } else if (str_is(call->text, "coalescelist")) {
        allow_empty_list(rw, call);
    } else if (str_is(call->text, "element")) {
        take_in_fallback(rw, call);
    }
}

const Rule RULE_COALESCE = {
    .doc =
        {.name = "coalesce",
         .applies = FROM_0_11,
         .summary = "Keeps the empty result of coalesce() and coalescelist()",
         .reason =
             "When every argument is empty, 0.11 returns an empty value and 0.12 fails. Nothing is "
             "added if one argument is never empty, or if an empty result failed in 0.11 too.",
         .before = "locals {\n"
                   "  key = \"${coalesce(var.key, var.fallback)}\"\n"
                   "}",
         .after = "locals {\n"
                  "  key = try(coalesce(var.key, var.fallback), \"\")\n"
                  "}"},
    .kinds = KIND(CALL),
    .expression = keep_empty_result,
};
