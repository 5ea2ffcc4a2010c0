/* 0.11 took tags { ... } and tags = { ... } alike. This gives each item the form that 0.12 wants.
 */
#include "rewrite/rule.h"

#include "analyze/bind.h"
#include "base/unicode.h"
#include "rewrite/items.h"
#include "rewrite/questions.h"
#include "schema/facts.h"
#include "syntax/tree/walk.h"

#define USUAL_MAPS "tags labels annotations triggers keepers vars variables volume_tags"

/* What Terraform itself allows in a block, apart from what a provider defines. */
typedef enum Holds {
    HOLDS_VALUES,       /* a variable, an output, locals or a module call: no blocks at all */
    HOLDS_SETTINGS,     /* the terraform block */
    HOLDS_PROVISIONING, /* a resource, a data source or a provisioner */
    HOLDS_ARGUMENTS     /* any other: nothing of Terraform's own */
} Holds;

enum { NOT_OWN_BLOCK = -1 };

/* Such as "kubernetes.io/role", which no block can have. */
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
    Node *node = value;
    while (node) {
        if (node->kind == NODE_BLOCK) {
            block_to_attribute(rw, node);
        }
        /* An interpolation cannot hold one. */
        if (node_has(node, FLAG_INTERPOLATED)) {
            node = walk_past(node, value);
        } else {
            node = walk_down(node, value);
        }
    }
}

/* Later code may be right for a newer provider than the one whose schema is built in. */
static bool trusts_schemas(const Rewrite *rw, const Node *item) {
    if (rw->unit->has_old_syntax) {
        return true;
    }
    Str provider = provider_of_type(block_label(top_item(item), 0));
    bool has_changed = facts_list(&FACTS_RESHAPED_PROVIDERS, provider) ||
                       facts_list(&FACTS_RESHAPED_ARGUMENTS, item_name(item));
    return rw->module->release != RELEASE_LATER && !rw->unit->frozen && !has_changed;
}

static bool is_usual_map(const Node *item, const Schema *field) {
    /* Some providers have since made labels { label = "a", value = "b" } a block. */
    bool is_pair = block_item(item, "label") && block_item(item, "value");
    return str_among(item_name(item), USUAL_MAPS) && schema_kind(field) == SCHEMA_MAP &&
           !block_schema(field) && !is_pair;
}

/* For an argument that the schema knows, and that cannot be a block. */
static void shape_known_value(Rewrite *rw, Node *item, const Schema *field) {
    bool is_list = schema_kind(field) == SCHEMA_LIST || schema_kind(field) == SCHEMA_SET;
    bool was_block = item->kind == NODE_BLOCK;
    shape_value(rw, item);
    /* tags { key = "a" } was one item of a list of maps. */
    if (is_list && was_block) {
        Node *list = put_in_brackets(rw, item);
        list->first->gap = 1;
        list->close_gap = 1;
    }
}

/* Without a schema an item keeps its form, unless its keys show a map. */
static void shape_by_form(Rewrite *rw, Node *item) {
    if (item->kind == NODE_ATTRIBUTE || has_odd_key(item_value(item))) {
        shape_value(rw, item);
    }
}

/* Before 0.12, a provider's list of maps was nearly always a list of blocks. */
static bool looks_like_blocks(const Rewrite *rw, const Node *item) {
    const Node *value = item_value(item);
    return value->kind == NODE_TUPLE && node_is(value->first, NODE_OBJECT) &&
           !item_is(item, "tags") && !rw->unit->json;
}

static void shape_0_11_argument(Rewrite *rw, Node *item) {
    if (!is_collection_literal(item_value(item))) {
        return;
    }
    const Schema *field = item_schema(item);
    if (can_be_written_as_block(field) || (!field && looks_like_blocks(rw, item))) {
        attribute_to_blocks(rw, item, 0);
    } else if (field) {
        shape_known_value(rw, item, field);
    } else if (str_among(item_name(item), USUAL_MAPS)) {
        shape_value(rw, item);
    } else {
        shape_by_form(rw, item);
    }
}

static void shape_later_argument(Rewrite *rw, Node *item) {
    const Schema *field = item_schema(item);
    if (!trusts_schemas(rw, item)) {
        if (item->kind == NODE_ATTRIBUTE || is_usual_map(item, field)) {
            shape_value(rw, item);
        }
    } else if (can_be_written_as_block(field)) {
        /* Without this flag, 0.12 takes either form. */
        if (schema_has(field, SCHEMA_BLOCK)) {
            attribute_to_blocks(rw, item, 0);
        }
    } else if (field) {
        shape_known_value(rw, item, field);
    } else {
        shape_by_form(rw, item);
    }
}

/* Later releases have a few blocks where 0.11 had only values. */
static void shape_later_value(Rewrite *rw, Node *item) {
    if (item->kind != NODE_BLOCK ||
        !str_among(item_name(item), "validation precondition lifecycle")) {
        shape_value(rw, item);
    }
}

static Holds what_block_holds(const Node *block) {
    if (item_is(block, "provisioner") || is_resource_or_data_block(block)) {
        return HOLDS_PROVISIONING;
    }
    if (item_block(block)) {
        return HOLDS_ARGUMENTS;
    }
    if (item_is(block, "variable") || item_is(block, "output") || item_is(block, "locals") ||
        item_is(block, "module")) {
        return HOLDS_VALUES;
    }
    return item_is(block, "terraform") ? HOLDS_SETTINGS : HOLDS_ARGUMENTS;
}

/* How many labels the item takes, if it is a block of Terraform's own language. */
static int own_block_labels(Holds holds, Str name) {
    if (holds == HOLDS_SETTINGS) {
        if (str_is(name, "backend")) {
            return 1;
        }
        if (str_is(name, "required_providers")) {
            return 0;
        }
    } else if (holds == HOLDS_PROVISIONING) {
        if (str_is(name, "provisioner")) {
            return 1;
        }
        if (str_is(name, "lifecycle") || str_is(name, "connection")) {
            return 0;
        }
    }
    return NOT_OWN_BLOCK;
}

typedef void ShapeItem(Rewrite *rw, Node *item);

static void shape_items(Rewrite *rw, const Node *block, ShapeItem *as_value,
                        ShapeItem *as_argument) {
    Holds holds = what_block_holds(block);
    FOR_CHILDREN_SAFELY (item, item_value(block)) {
        int labels = own_block_labels(holds, item_name(item));
        if (is_json_comment(rw, item)) {
            node_delete(item);
        } else if (holds == HOLDS_VALUES) {
            as_value(rw, item);
        } else if (labels != NOT_OWN_BLOCK) {
            attribute_to_blocks(rw, item, (size_t)labels);
        } else if (!item_is(item, "dynamic") && !item_is(block, "dynamic")) {
            as_argument(rw, item);
        }
    }
}

static void shape_block(Rewrite *rw, Node *block) {
    if (rw->unit->release == RELEASE_0_11) {
        shape_items(rw, block, shape_value, shape_0_11_argument);
    } else if (!is_from_earlier_pass(rw->unit)) {
        shape_items(rw, block, shape_later_value, shape_later_argument);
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
         .applies = FROM_0_11 | FROM_LATER,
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
