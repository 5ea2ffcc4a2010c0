#include "rules/rule.h"

#include "analyze/constraint.h"

static bool is_visibly_empty(const Node *list) {
    const Node *count = list->kind == NODE_REFERENCE && is_resource_or_data(list->symbol)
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

static void check_call(Rewrite *rw, Node *call) {
    if (str_is(call->text, "chunklist") && node_count(call) == 2 &&
        type_shows_value(node_last(call)->type, "0") && type_has(call->first->type, IS_EMPTY)) {
        tell(rw, LEVEL_TODO, call, "Check what reads the result.",
             "with size 0, an empty list gave [[]] in 0.11 and gives [] in 0.12");
    }
    bool encoded = use_has(call->use, USE_STRING);
    bool shown = rw->value->target && rw->value->target->kind == SYMBOL_OUTPUT &&
                 use_has(call->use, AS_WHOLE);
    for (const Node *key = str_is(call->text, "map") && (encoded || shown) ? call->first : NULL;
         key && key->next; key = key->next->next) {
        if (is_visibly_empty(key->next)) {
            tell(rw, LEVEL_TODO, call, "Check what reads it when the list is empty.",
                 "an empty list in map() became {} in 0.11, and stays [] in 0.12");
        }
    }
}

const Rule RULE_EMPTY_COLLECTIONS = {
    .doc = {.name = "empty-collections",
            .applies = TO_0_11,
            .summary = "Reports the empty lists that 0.11 gave another shape",
            .reason =
                "chunklist() of an empty list with size 0 was a list holding an empty list, and an "
                "empty list given to map() became an empty map. Neither can be kept readably.",
            .before = "locals {\n"
                      "  json = \"${jsonencode(map(\"ids\", list()))}\"\n"
                      "}",
            .after = "locals {\n"
                     "  # TF-UPGRADE-TODO: ...\n"
                     "  json = jsonencode({ ids = [] })\n"
                     "}"},
    .kinds = KIND(CALL),
    .expression = check_call,
};
