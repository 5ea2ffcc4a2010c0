#include "rules/rule.h"

#include "analyze/infer.h"
#include "rules/convert.h"

/* element(concat(coalescelist(a, b), [""]), 0) has its fallback already, and needs no try(). */
static void take_in_fallback(Rewrite *rw, Node *call) {
    Node *lists = call->first;
    if (!node_is_call(lists, "concat") || node_count(lists) != 2 ||
        !str_is(node_last(call)->text, "0")) {
        return;
    }
    Node *fallback = node_last(lists);
    if (node_is_call(lists->first, "try") && node_is_call(lists->first->first, "coalescelist") &&
        fallback->kind == NODE_TUPLE && fallback->first) {
        Node *choices = lists->first->first;
        node_append(choices, fallback);
        become(rw, lists, choices);
    }
}

static void allow_empty(Rewrite *rw, Node *call) {
    if (str_is(call->text, "element")) {
        take_in_fallback(rw, call);
    }
    bool of_lists = str_is(call->text, "coalescelist");
    if ((!of_lists && !str_is(call->text, "coalesce")) || !call->first) {
        return;
    }

    if (!of_lists && mixes_bools_and_numbers(call->type)) {
        as_string(rw, call->first);
        infer_node(rw->unit, call);
    }
    const Node *user = node_user(call);
    bool must_have_some = of_lists ? node_is_call(user, "element") : call->want == WANT_INT;
    if (!type_has(call->type, IS_EMPTY) || must_have_some) {
        return;
    }
    const Type *type = call->type;
    const Node *last = node_last(call);
    if (node_count(call) == 2 && (of_lists ? last->kind == NODE_TUPLE && !last->first
                                           : last->kind == NODE_STRING && !last->text.size)) {
        become(rw, call, call->first);
    } else {
        Type either = *type;
        either.now |= of_lists ? 0 : NOW_STRING;
        rewrite_to(rw, call, of_lists ? "try(_0, [])" : "try(_0, \"\")", NULL)->type =
            type_new(rw->arena, either);
    }
}

const Rule RULE_COALESCE = {
    .doc =
        {.name = "coalesce",
         .applies = TO_0_11,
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
    .expression = allow_empty,
};
