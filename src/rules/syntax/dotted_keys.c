#include "rules/rule.h"

#include "ast/walk.h"

static bool could_be_reference(const Node *key) {
    if (str_among(key->text, "var local module data each count self path terraform") ||
        str_contains(key->text, "_") || node_item(key->parent->parent) == NULL ||
        item_is(node_item(key->parent->parent), "providers")) {
        return true;
    }
    for (const Node *outer = key; outer; outer = outer->parent) {
        if (outer->kind == NODE_FOR || (outer->kind == NODE_BLOCK && item_is(outer, "dynamic"))) {
            return true;
        }
    }
    FOR_CHILDREN (step, key) {
        if (!node_has(step, FLAG_DOTTED) || step->kind == NODE_SPLAT) {
            return true;
        }
    }
    return false;
}

static void quote_keys(Rewrite *rw) {
    if (!rw->unit->was_hcl2) {
        return;
    }
    FOR_TREE (item, rw->unit->root) {
        Node *key = item->first;
        if (item->kind == NODE_ATTRIBUTE && key->kind == NODE_REFERENCE && key->first &&
            !could_be_reference(key)) {
            node_replace(key, node_new(rw->arena, NODE_STRING, printed(rw, key), key));
            changed(rw);
        }
    }
}

const Rule RULE_DOTTED_KEYS = {
    .doc = {.name = "dotted-keys",
            .applies = TO_LATER,
            .summary = "Quotes a bare map key that has dots, in a half-upgraded file",
            .reason = "0.11 reads such a key as text, and 0.12 refuses it as ambiguous. It is "
                      "quoted unless it could be meant as a reference.",
            .before = "locals {\n"
                      "  labels = { kubernetes.io = var.role }\n"
                      "}",
            .after = "locals {\n"
                     "  labels = { \"kubernetes.io\" = var.role }\n"
                     "}"},
    .file = quote_keys,
};
