/* In later code, takes a list out of brackets where only strings, numbers or bools are accepted. */
#include "rewrite/rule.h"

#include "analyze/bind.h"
#include "rewrite/items.h"

static bool takes_only_scalars(const Rewrite *rw) {
    const Symbol *target = rw->value->target;
    if (target && target->kind == SYMBOL_VARIABLE && target->declared) {
        return target->declared->shape == SHAPE_LIST &&
               type_item(target->declared)->shape == SHAPE_SCALAR;
    }
    SchemaKind item = schema_kind(schema_item(item_schema(rw->value->node)));
    return item == SCHEMA_STRING || item == SCHEMA_NUMBER || item == SCHEMA_BOOL;
}

/* A variable with no type may be given a string, whatever its default, and so may a local that
 * reads one. */
static bool is_surely_flat_list(const Node *item) {
    const Symbol *symbol = item->kind == NODE_REFERENCE ? item->symbol : NULL;
    bool may_be_string = symbol && symbol->kind != SYMBOL_RESOURCE && symbol->kind != SYMBOL_DATA &&
                         !(symbol->kind == SYMBOL_VARIABLE && symbol->declared);
    bool is_picked =
        item->kind == NODE_CONDITIONAL ||
        (item->kind == NODE_CALL && str_among(item->text, "lookup element try coalesce"));
    return !may_be_string && !is_picked && type_item(item->type)->shape != SHAPE_LIST;
}

static void repair(Rewrite *rw, Node *tuple) {
    if (tuple->parent != rw->value->node || !takes_only_scalars(rw)) {
        return;
    }
    const Node *nested = tuple->first;
    while (nested && nested->type->shape != SHAPE_LIST) {
        nested = nested->next;
    }
    if (!nested) {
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
            .applies = TO_LATER,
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
