#include "rules/rule.h"

#include "analyze/bind.h"
#include "ast/walk.h"
#include "base/unicode.h"
#include "rules/items.h"

#define USUAL_MAPS "tags labels annotations triggers keepers vars variables volume_tags"

static bool has_odd_key(const Node *object) {
    FOR_CHILDREN (item, object) {
        if (!unicode_is_identifier(item_name(item))) {
            return true;
        }
    }
    return false;
}

/* A value holds no blocks, however it was written. */
static void shape_value(Rewrite *rw, Node *item) {
    if (item->kind == NODE_BLOCK) {
        block_to_attribute(rw, item);
    }
    Node *value = item_value(item);
    for (Node *node = value; node; node = node_has(node, FLAG_INTERPOLATED)
                                              ? walk_past(node, value)
                                              : walk_down(node, value)) {
        if (node->kind == NODE_BLOCK) {
            block_to_attribute(rw, node);
        }
    }
}

/* Later code may be right for a newer provider than the one whose schema is built in. */
static bool trusts_schemas(const Rewrite *rw, const Node *item) {
    if (rw->unit->legacy || rw->unit->has_old_syntax) {
        return true;
    }
    /* These have since turned blocks into attributes, or the reverse. */
    Str type = block_label(top_item(item), 0);
    bool has_changed = str_among(str_cut(&type, '_'), "cloudflare datadog docker helm") ||
                       str_among(item_name(item), "limits requests");
    return !rw->module->past_0_12 && !rw->unit->frozen && !has_changed;
}

static bool is_usual_map(const Node *item, const Schema *field) {
    bool is_pair = object_find(item_value(item), "label") && object_find(item_value(item), "value");
    return str_among(item_name(item), USUAL_MAPS) && schema_kind(field) == SCHEMA_MAP &&
           !block_schema(field) && !is_pair;
}

static void shape_argument(Rewrite *rw, Node *item) {
    const Schema *field = item_schema(item);
    const Node *value = item_value(item);
    bool may_be_block = block_schema(field) && !schema_has(field, SCHEMA_NEVER_BLOCK);
    if (!trusts_schemas(rw, item)) {
        if (item->kind == NODE_ATTRIBUTE || is_usual_map(item, field)) {
            shape_value(rw, item);
        }
    } else if (may_be_block) {
        if (rw->unit->legacy || schema_has(field, SCHEMA_BLOCK)) {
            attribute_to_blocks(rw, item, 0);
        }
    } else if (field) {
        bool is_list = item->kind == NODE_BLOCK &&
                       (schema_kind(field) == SCHEMA_LIST || schema_kind(field) == SCHEMA_SET);
        shape_value(rw, item);
        if (is_list) {
            Node *object = item_value(item);
            Node *list = node_new(rw->arena, NODE_TUPLE, (Str){0}, object);
            node_append(item, list);
            node_append(list, object);
            object->gap = list->close_gap = 1;
        }
    } else if (item->kind == NODE_BLOCK) {
        if ((rw->unit->legacy && str_among(item_name(item), USUAL_MAPS)) || has_odd_key(value)) {
            shape_value(rw, item);
        }
    } else if (rw->unit->legacy && !rw->unit->json && value->kind == NODE_TUPLE &&
               node_is(value->first, NODE_OBJECT) && !item_is(item, "tags")) {
        attribute_to_blocks(rw, item, 0);
    } else {
        shape_value(rw, item);
    }
}

/* The blocks that belong to Terraform's own language; -1 for anything else. */
static int own_block_labels(const Node *block, const Node *item) {
    Str name = item_name(item);
    if (is_top_block(block, "terraform")) {
        return str_is(name, "backend") ? 1 : str_is(name, "required_providers") ? 0 : -1;
    }
    if (is_top_block(block, "resource") || is_top_block(block, "data") ||
        item_is(block, "provisioner")) {
        return str_is(name, "provisioner")                               ? 1
               : str_is(name, "lifecycle") || str_is(name, "connection") ? 0
                                                                         : -1;
    }
    return -1;
}

static void shape_block(Rewrite *rw, Node *block) {
    bool top = !item_block(block);
    bool holds_values =
        top && !block->schema && str_among(item_name(block), "variable output locals module");
    FOR_CHILDREN_SAFELY (item, item_value(block)) {
        int labels = holds_values ? -1 : own_block_labels(block, item);
        if (rw->unit->json && item_is(item, "//")) {
            node_delete(item);
        } else if (labels >= 0) {
            attribute_to_blocks(rw, item, (size_t)labels);
        } else if (holds_values) {
            if (rw->unit->legacy || item->kind == NODE_ATTRIBUTE ||
                !str_among(item_name(item), "validation precondition lifecycle")) {
                shape_value(rw, item);
            }
        } else if (item->kind == NODE_ATTRIBUTE && item_value(item)->kind != NODE_OBJECT &&
                   item_value(item)->kind != NODE_TUPLE && rw->unit->legacy) {
            continue;
        } else if (!item_is(item, "dynamic") && !item_is(block, "dynamic")) {
            shape_argument(rw, item);
        }
    }
}

static void shape_variable_file(Rewrite *rw) {
    if (rw->unit->role == FILE_VARIABLES) {
        FOR_CHILDREN (item, rw->unit->root) {
            shape_value(rw, item);
        }
    }
}

const Rule RULE_MAP_OR_BLOCK = {
    .doc =
        {.name = "map-or-block",
         .applies = TO_0_11 | TO_LATER,
         .summary = "Writes maps with an equals sign, and nested blocks without",
         .reason =
             "0.11 takes either form for either thing; 0.12 tells them apart. The provider's "
             "schema decides. An argument that it lacks keeps the form it has, unless its name or "
             "its keys show a map. In a module that needs 0.13 or later, whose providers may be "
             "newer than the built-in schemas, only well-known maps such as tags are changed.",
         .before = "resource \"aws_instance\" \"web\" {\n"
                   "  tags {\n"
                   "    Name = \"web\"\n"
                   "  }\n"
                   "\n"
                   "  root_block_device = [{\n"
                   "    volume_size = 20\n"
                   "  }]\n"
                   "}",
         .after = "resource \"aws_instance\" \"web\" {\n"
                  "  tags = {\n"
                  "    Name = \"web\"\n"
                  "  }\n"
                  "\n"
                  "  root_block_device {\n"
                  "    volume_size = 20\n"
                  "  }\n"
                  "}"},
    .file = shape_variable_file,
    .block = shape_block,
};
