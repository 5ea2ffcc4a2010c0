#include "rules/rule.h"

#include "analyze/constraint.h"

static bool is_visibly_empty(const Node *list) {
    const Node *count =
        list->kind == NODE_REFERENCE && list->symbol && list->symbol->kind >= SYMBOL_RESOURCE
            ? list->symbol->count
            : NULL;
    if (count && count->symbol->type && list->type->shape == SHAPE_LIST) {
        return type_shows_value(count->symbol->type, "0");
    }
    return list->type->shape == SHAPE_LIST &&
           (list->type->item->shape == SHAPE_NONE ||
            (list->kind == NODE_REFERENCE && list->symbol &&
             list->symbol->kind == SYMBOL_VARIABLE &&
             type_item(type_of_inputs(list->symbol))->shape == SHAPE_NONE));
}

/* No conditional can give a list or a map, but an index into a pair of them can. */
static void keep_empty_map(Rewrite *rw, Node *list) {
    if (list->kind == NODE_TUPLE && !list->first) {
        rewrite_to(rw, list, "{}", NULL);
        return;
    }
    explain(rw, rewrite_to(rw, list, "[{}, _0][signum(length(_0))]", NULL),
            "In Terraform 0.11, map() turned an empty list into {}.");
}

static void check_map(Rewrite *rw, Node *call) {
    const Symbol *target = rw->value->target;
    bool is_shown = target && target->kind == SYMBOL_OUTPUT && use_has(call->use, AS_WHOLE);
    for (const Node *key = call->first; key && key->next; key = key->next->next) {
        Node *list = key->next;
        if (list->type->shape != SHAPE_LIST || !type_has(list->type, IS_EMPTY)) {
            continue;
        }
        bool is_encoded = use_has(list->use, USE_STRING) && !use_has(list->use, AS_LIST);
        if (is_encoded || (is_shown && is_visibly_empty(list))) {
            keep_empty_map(rw, list);
        }
    }
}

static void check_call(Rewrite *rw, Node *call) {
    if (str_is(call->text, "map")) {
        check_map(rw, call);
    } else if (str_is(call->text, "chunklist") && node_count(call) == 2 &&
               type_shows_value(node_last(call)->type, "0") &&
               type_has(call->first->type, IS_EMPTY)) {
        tell(rw, LEVEL_TODO, call, "Check what reads the result.",
             "with size 0, an empty list gave [[]] in 0.11 and gives [] in 0.12");
    }
}

const Rule RULE_EMPTY_COLLECTIONS = {
    .doc = {.name = "empty-collections",
            .applies = TO_0_11,
            .summary = "Keeps or reports the empty lists that 0.11 gave another shape",
            .reason = "An empty list given to map() became an empty map. That is kept in JSON, and "
                      "in an output if the tree shows the list empty. chunklist() of an empty list "
                      "with size 0 was a list holding an empty list, which gets a TODO.",
            .before = "locals {\n"
                      "  json = \"${jsonencode(map(\"ids\", list()))}\"\n"
                      "}",
            .after = "locals {\n"
                     "  json = jsonencode({ ids = {} })\n"
                     "}"},
    .kinds = KIND(CALL),
    .expression = check_call,
};
