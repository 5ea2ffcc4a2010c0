/* Two functions that gave an empty list another shape in 0.11. */
#include "rewrite/rule.h"

#include "analyze/variable_type.h"
#include "rewrite/questions.h"

static bool is_visibly_empty(const Node *list) {
    if (list->type->shape != SHAPE_LIST) {
        return false;
    }
    const Symbol *symbol = symbol_read_by(list);
    if (is_resource_or_data(symbol) && symbol->count) {
        return count_shows_zero(symbol);
    }
    if (list->type->item->shape == SHAPE_NONE) {
        return true;
    }
    /* A variable's own type allows for callers outside the tree, so ask what it is given here. */
    return symbol_is(symbol, SYMBOL_VARIABLE) &&
           type_item(type_of_inputs(symbol))->shape == SHAPE_NONE;
}

/* chunklist(list(), 0) */
static void check_chunks(Rewrite *rw, const Node *call) {
    if (type_shows_value(node_last(call)->type, "0") && type_has(call->first->type, IS_EMPTY)) {
        tell(rw, LEVEL_TODO, call, "Check what reads the result.",
             "with size 0, an empty list gave [[]] in 0.11 and gives [] in 0.12");
    }
}

/* No conditional can give a list or a map, but an index into a pair of them can. */
static void keep_empty_map(Rewrite *rw, Node *list) {
    if (is_empty_tuple(list)) {
        rewrite_to(rw, list, "{}", NULL);
        return;
    }
    explain(rw, rewrite_to(rw, list, "[{}, _0][signum(length(_0))]", NULL),
            "In Terraform 0.11, map() turned an empty list into {}.");
}

/* map("ids", list()) */
static void check_map(Rewrite *rw, Node *call) {
    bool is_shown = symbol_is(rw->value->target, SYMBOL_OUTPUT) && use_has(call->use, AS_WHOLE);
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
    if (is_call_with(call, "chunklist", 2)) {
        check_chunks(rw, call);
    } else if (str_is(call->text, "map")) {
        check_map(rw, call);
    }
}

const Rule RULE_EMPTY_COLLECTIONS = {
    .doc = {.name = "empty-collections",
            .applies = FROM_0_11,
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
