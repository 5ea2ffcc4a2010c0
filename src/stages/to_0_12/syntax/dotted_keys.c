/* A key such as kubernetes.io, left bare in a file that is otherwise HCL2. */
#include "rewrite/rule.h"

#include "analyze/scope.h"
#include "syntax/tree/walk.h"

/* The type of a resource always has an underscore. */
static bool starts_as_reference(const Node *key) {
    return str_among(key->text, "var local module data each count self path terraform") ||
           str_contains(key->text, "_");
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
    return has_only_dots(key) && !starts_as_reference(key);
}

static void quote_keys(Rewrite *rw) {
    if (!rw->unit->was_hcl2 || is_from_earlier_pass(rw->unit)) {
        return;
    }
    bool names_are_bound = false;
    FOR_TREE (item, rw->unit->root) {
        Node *key = item->first;
        /* Within a map, a block is about to become a key and its value. */
        bool is_item = item->kind == NODE_ATTRIBUTE || item->kind == NODE_BLOCK;
        bool is_dotted = is_item && key->kind == NODE_REFERENCE && key->first;
        if (!is_dotted || !is_meant_as_text(key)) {
            continue;
        }
        /* It may start with the name of a loop. Few files get this far, so they alone are bound. */
        if (!names_are_bound) {
            bind_names(rw->unit, rw->unit->root);
            names_are_bound = true;
        }
        if (!is_bound(key)) {
            node_replace(key, node_new(rw->arena, NODE_STRING, printed(rw, key), key));
            changed(rw);
        }
    }
}

const Rule RULE_DOTTED_KEYS = {
    .doc = {.name = "dotted-keys",
            .applies = FROM_LATER,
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
