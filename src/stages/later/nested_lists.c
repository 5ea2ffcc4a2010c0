/* In later code, takes a list out of brackets where only strings, numbers or bools are accepted. */
#include "rewrite/rule.h"

#include "analyze/bind.h"
#include "rewrite/items.h"
#include "rewrite/questions.h"

static bool takes_only_scalars(const Rewrite *rw) {
    const Symbol *target = rw->value->target;
    if (symbol_is(target, SYMBOL_VARIABLE) && target->declared) {
        return target->declared->shape == SHAPE_LIST &&
               type_item(target->declared)->shape == SHAPE_SCALAR;
    }
    return schema_is_scalar(schema_item(item_schema(rw->value->node)));
}

/* A variable with no type may be given a string, whatever its default, and so may a local that
 * reads one. */
static bool may_be_given_string(const Symbol *symbol) {
    bool has_declared_type = symbol_is(symbol, SYMBOL_VARIABLE) && symbol->declared;
    return symbol && !is_resource_or_data(symbol) && !has_declared_type;
}

static bool is_surely_flat_list(const Node *item) {
    bool is_picked = item->kind == NODE_CONDITIONAL || picks_a_value(item);
    return !is_picked && !may_be_given_string(symbol_read_by(item)) &&
           type_item(item->type)->shape != SHAPE_LIST;
}

static const Node *first_list_in(const Node *tuple) {
    FOR_CHILDREN (item, tuple) {
        if (item->type->shape == SHAPE_LIST) {
            return item;
        }
    }
    return NULL;
}

static void repair(Rewrite *rw, Node *tuple) {
    const Node *nested = first_list_in(tuple);
    if (!nested || !is_whole_value(rw, tuple) || !takes_only_scalars(rw)) {
        return;
    }
    if (rw->unit->frozen) {
        tell(rw, LEVEL_WARNING, nested, "Remove the brackets around it, or use flatten().",
             "this list is nested where only its items are accepted");
    } else if (node_has_one_child(tuple) && is_surely_flat_list(nested)) {
        drop_brackets(rw, tuple);
    } else {
        rewrite_to(rw, tuple, "flatten(_0)", NULL);
    }
}

const Rule RULE_NESTED_LISTS = {
    .doc = {.name = "nested-lists",
            .applies = FROM_LATER,
            .summary = "Repairs a nested list that Terraform refuses",
            .reason = "0.11 spliced a list that stood inside brackets, and terraform 0.12upgrade "
                      "often leaves the brackets. Where the provider or the variable takes only "
                      "strings, numbers or bools, no later release can have applied the nested "
                      "list, so it is made flat.",
            .before = "resource \"aws_instance\" \"web\" {\n"
                      "  security_groups = [split(\",\", var.groups)]\n"
                      "}",
            .after = "resource \"aws_instance\" \"web\" {\n"
                     "  security_groups = split(\",\", var.groups)\n"
                     "}"},
    .kinds = KIND(TUPLE),
    .expression = repair,
};
