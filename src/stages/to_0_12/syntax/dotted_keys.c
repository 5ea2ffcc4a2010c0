/* A key such as kubernetes.io, left bare in a file that is otherwise HCL2. */
#include "rewrite/rule.h"

#include "syntax/tree/walk.h"

/* The type of a resource always has an underscore. */
static bool starts_as_reference(const Node *key) {
    return str_among(key->text, "var local module data each count self path terraform") ||
           str_contains(key->text, "_");
}

/* A for or a dynamic block brings names of its own. */
static bool is_in_loop(const Node *key) {
    for (const Node *outer = key; outer; outer = outer->parent) {
        if (outer->kind == NODE_FOR || (outer->kind == NODE_BLOCK && item_is(outer, "dynamic"))) {
            return true;
        }
    }
    return false;
}

static bool has_only_dots(const Node *key) {
    FOR_CHILDREN (step, key) {
        if (!node_has(step, FLAG_DOTTED) || step->kind == NODE_SPLAT) {
            return false;
        }
    }
    return true;
}

static bool is_meant_as_text(const Node *key) {
    const Node *map = key->parent->parent;
    const Node *argument = node_item(map);
    /* In providers = { aws.east = aws.east } the key names a provider. */
    if (!argument || item_is(argument, "providers")) {
        return false;
    }
    return has_only_dots(key) && !starts_as_reference(key) && !is_in_loop(key);
}

static void quote_keys(Rewrite *rw) {
    if (!rw->unit->was_hcl2) {
        return;
    }
    FOR_TREE (item, rw->unit->root) {
        Node *key = item->first;
        if (item->kind == NODE_ATTRIBUTE && key->kind == NODE_REFERENCE && key->first &&
            is_meant_as_text(key)) {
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
