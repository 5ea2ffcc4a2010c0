/* 0.11 held a map as a list of maps, so brackets around one came and went. */
#include "rewrite/rule.h"

#include "analyze/bind.h"
#include "rewrite/convert.h"
#include "rewrite/items.h"
#include "rewrite/retype.h"

static bool stands_for_map(const Rewrite *rw, const Node *tuple) {
    const Symbol *target = rw->value->target;
    if (!is_whole_value(rw, tuple)) {
        /* A key of a map that a provider takes. */
        bool is_used_as_map = use_has(tuple->use, AS_MAP) && !use_has(tuple->use, AS_LIST);
        return !target && tuple->parent->kind == NODE_ATTRIBUTE && is_used_as_map;
    }
    if (target) {
        return target->kind == SYMBOL_VARIABLE && target->type && target->type->shape == SHAPE_MAP;
    }
    /* A remote state's config is a map, though its schema allows any type. */
    const Schema *schema = item_schema(rw->value->node);
    return schema_kind(schema) == SCHEMA_MAP || (schema && item_is(rw->value->node, "config"));
}

/* [{ a = 1 }, { b = 2 }] becomes [{ a = 1, b = 2 }]. */
static void join_literal_maps(Rewrite *rw, Node *tuple) {
    FOR_CHILDREN_SAFELY (map, tuple) {
        Node *before = node_before(map);
        if (map->kind == NODE_OBJECT && node_is(before, NODE_OBJECT)) {
            append_items(before, map);
            node_detach(map);
        }
    }
    FOR_CHILDREN (map, tuple) {
        if (map->kind == NODE_OBJECT) {
            keep_last_keys(rw, map);
        }
    }
}

static void merge_maps(Rewrite *rw, Node *tuple) {
    retype_as_merge(rw, tuple);
    join_literal_maps(rw, tuple);
    if (node_has_one_child(tuple)) {
        drop_brackets(rw, tuple);
        return;
    }
    if (tuple->first) {
        tuple->kind = NODE_CALL;
        node_set_text(tuple, STR("merge"));
    } else {
        tuple->kind = NODE_OBJECT;
        node_set_text(tuple, (Str){0});
    }
    changed(rw);
}

/* A root showed value = { a = { b = 1 } } as { a = [{ b = 1 }] }. */
static void wrap_inner_map(Rewrite *rw, Node *object) {
    bool is_in_map = object->parent->kind == NODE_ATTRIBUTE && !is_whole_value(rw, object);
    if (!is_in_map || !symbol_is(rw->value->target, SYMBOL_OUTPUT) ||
        !module_may_run_alone(rw->module)) {
        return;
    }
    if (!rw->module->is_root) {
        tell(rw, LEVEL_TODO, object, "If this module is only ever called, remove the brackets.",
             "0.11 wrapped this map in a list in the outputs of a root, but not for a caller");
    }
    wrap_in_list(rw, object);
}

static void match_brackets(Rewrite *rw, Node *node) {
    if (node->kind == NODE_OBJECT) {
        wrap_inner_map(rw, node);
    } else if (node->type->item->shape != SHAPE_SCALAR && stands_for_map(rw, node)) {
        merge_maps(rw, node);
    }
}

const Rule RULE_MAP_BRACKETS = {
    .doc = {.name = "map-brackets",
            .applies = FROM_0_11,
            .summary = "Drops the brackets around a map, and keeps those that 0.11 added",
            .reason = "Where a map is expected, 0.11 takes a list of maps and merges them. In the "
                      "value of a root's output it does the reverse, and wraps each literal map "
                      "inside another in a list.",
            .before = "module \"index\" {\n"
                      "  source = \"./index\"\n"
                      "  tags   = [\"${local.tags}\"]\n"
                      "}",
            .after = "module \"index\" {\n"
                     "  source = \"./index\"\n"
                     "  tags   = local.tags\n"
                     "}"},
    .kinds = KIND(TUPLE) | KIND(OBJECT),
    .expression = match_brackets,
};
