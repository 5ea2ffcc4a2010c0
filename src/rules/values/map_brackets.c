#include "rules/rule.h"

#include "analyze/bind.h"
#include "rules/items.h"

static bool expects_map(const Rewrite *rw, const Node *tuple) {
    const Symbol *target = rw->value->target;
    if (tuple->parent != rw->value->node) {
        return tuple->parent->kind == NODE_ATTRIBUTE &&
               (use_flags(tuple->use) & (AS_MAP | AS_LIST)) == AS_MAP && !target;
    }
    if (!target) {
        const Schema *schema = item_schema(rw->value->node);
        return schema_kind(schema) == SCHEMA_MAP || (schema && item_is(rw->value->node, "config"));
    }
    return target->kind == SYMBOL_VARIABLE && target->type && target->type->shape == SHAPE_MAP;
}

static void merge_maps(Rewrite *rw, Node *tuple) {
    const Type *merged = type_map(rw->arena, &TYPE_NONE, NULL, 0, IS_EMPTY);
    FOR_CHILDREN_SAFELY (map, tuple) {
        merged = type_merge(rw->arena, merged, map->type);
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
    tuple->type = merged;
    if (node_has_one_child(tuple)) {
        drop_brackets(rw, tuple)->type = merged;
    } else {
        tuple->kind = tuple->first ? NODE_CALL : NODE_OBJECT;
        node_set_text(tuple, STR("merge"));
        changed(rw);
    }
}

static bool was_wrapped(const Rewrite *rw, const Node *object) {
    const Symbol *target = rw->value->target;
    return target && target->kind == SYMBOL_OUTPUT && object->parent->kind == NODE_ATTRIBUTE &&
           object->parent != rw->value->node && module_may_run_alone(rw->module);
}

static void match_brackets(Rewrite *rw, Node *node) {
    if (node->kind == NODE_TUPLE && expects_map(rw, node) &&
        node->type->item->shape != SHAPE_SCALAR) {
        merge_maps(rw, node);
    } else if (node->kind == NODE_OBJECT && was_wrapped(rw, node)) {
        if (!rw->module->is_root) {
            tell(rw, LEVEL_TODO, node, "If this module is only ever called, remove the brackets.",
                 "0.11 wrapped this map in a list in the outputs of a root, but not for a caller");
        }
        const Type *list = type_list(rw->arena, node->type, 0);
        rewrite_to(rw, node, "[_0]", NULL)->type = list;
    }
}

const Rule RULE_MAP_BRACKETS = {
    .doc = {.name = "map-brackets",
            .applies = TO_0_11,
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
