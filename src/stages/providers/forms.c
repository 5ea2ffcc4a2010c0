/* Gives each argument the form that the newest schema wants. It needs no row:
 *
 *   tag = [{ key = "a" }]   becomes   tag { key = "a" }
 *   tag = var.tags          becomes   dynamic "tag" { for_each = var.tags ... }
 *   set { name = "a" }      becomes   set = [{ name = "a" }]
 */
#include "stages/providers/verbs.h"

#include "base/unicode.h"
#include "rewrite/items.h"
#include "rewrite/questions.h"
#include "stages/providers/origins.h"
#include "syntax/tree/walk.h"

/* Attributes to blocks */

static bool can_be_body(const Node *object) {
    if (object->kind != NODE_OBJECT) {
        return false;
    }
    FOR_CHILDREN (pair, object) {
        if (!unicode_is_identifier(item_name(pair))) {
            return false;
        }
    }
    return true;
}

static bool holds_only_bodies(const Node *list) {
    if (list->kind != NODE_TUPLE) {
        return false;
    }
    FOR_CHILDREN (item, list) {
        if (!can_be_body(item)) {
            return false;
        }
    }
    return true;
}

/* concat(var.tags, [{ key = "Name" }]) */
static bool joins_some_bodies(const Node *list) {
    if (!node_is_call(list, "concat") || node_has(list, FLAG_EXPANDED)) {
        return false;
    }
    FOR_CHILDREN (part, list) {
        if (holds_only_bodies(part)) {
            return true;
        }
    }
    return false;
}

/* An object's pairs may share a line, and have colons, commas and quoted keys. */
static void lay_out_as_body(Node *object) {
    node_clear(object, FLAG_VERBATIM);
    FOR_CHILDREN (pair, object) {
        node_clear(pair, FLAG_VERBATIM);
        node_clear(pair->first, FLAG_VERBATIM);
        start_line(pair);
    }
}

static Node *block_with_body(Rewrite *rw, Str name, Node *object) {
    Node *block = node_new_block(rw->arena, name, (Str){0}, object);
    Node outer = {0};
    comments_move_outer(object, &outer);
    node_replace(item_value(block), object);
    comments_gather(&outer, block, COMMENT_ABOVE);
    lay_out_as_body(object);
    return block;
}

/* [for zone in var.zones : { name = zone }], as a row's formula gives it */
static bool makes_bodies(const Node *list) {
    return list->kind == NODE_FOR && !node_has(list, FLAG_KEYED) && node_count(list) == 2 &&
           can_be_body(node_last(list)) && node_has(list, FLAG_MADE);
}

/* The loop's names are "value" or "key, value". */
static Node *dynamic_for_loop(Rewrite *rw, Str name, Node *loop) {
    Str value_name = loop->text;
    Str key_name = str_contains(value_name, ",") ? str_cut(&value_name, ',') : STR("");
    Node *body = lifted(node_last(loop));
    FOR_TREE (node, body) {
        bool is_key = str_equal(node->text, key_name);
        if (node->kind == NODE_REFERENCE &&
            (is_key || str_equal(node->text, str_trim(value_name)))) {
            node_set_text(node, name);
            node_prepend(node,
                         node_new(rw->arena, NODE_FIELD, is_key ? STR("key") : STR("value"), node));
        }
    }
    Node *dynamic = new_dynamic_block(rw, name, lifted(loop->first));
    node_replace(argument_body(dynamic), body);
    lay_out_as_body(body);
    return dynamic;
}

static Node *dynamic_for_list(Rewrite *rw, const Schema *schema, Node *list) {
    Str name = schema_name(schema);
    if (may_be_null(list)) {
        list = folded(rw, list, "_1 != null ? _1 : []", PARTS(list));
    }
    Node *dynamic = new_dynamic_block(rw, name, list);
    const Schema *block = block_schema(schema);
    for (size_t i = 0; i < schema_field_count(block); i++) {
        const Schema *field = schema_field_at(block, i);
        if (schema_has(field, SCHEMA_READ_ONLY)) {
            continue;
        }
        Str read =
            str_format(rw->arena, "%.*s.value.%.*s", STR_ARG(name), STR_ARG(schema_name(field)));
        if (!schema_has(field, SCHEMA_REQUIRED)) {
            read = str_format(rw->arena, "try(%s, %s)", read.data,
                              schema_has(field, SCHEMA_BLOCK) ? "[]" : "null");
        }
        Node *value = folded(rw, list, read.data, NULL);
        body_append(argument_body(dynamic),
                    node_new_attribute(rw->arena, schema_name(field), value), false);
    }
    return dynamic;
}

/* Adds the blocks for a list before the attribute. */
static void add_blocks(Rewrite *rw, Node *attribute, const Schema *schema, Node *list) {
    Node *block = NULL;
    if (holds_only_bodies(list) || joins_some_bodies(list)) {
        FOR_CHILDREN_SAFELY (part, list) {
            add_blocks(rw, attribute, schema, part);
        }
    } else if (can_be_body(list)) {
        block = block_with_body(rw, item_name(attribute), lifted(list));
    } else if (makes_bodies(list)) {
        block = dynamic_for_loop(rw, item_name(attribute), list);
    } else if (list->kind != NODE_NULL) {
        block = dynamic_for_list(rw, schema, lifted(list));
    }
    if (block) {
        node_insert_before(attribute, block);
        set_apart(block);
    }
}

static void write_as_blocks(Rewrite *rw, Node *attribute, const Schema *schema) {
    Node *before = node_before(attribute);
    Node *body = attribute->parent;
    add_blocks(rw, attribute, schema, item_value(attribute));
    Node *first = before ? before->next : body->first;
    if (first != attribute) {
        move_comments_above(attribute, first);
        if (attribute->next) {
            set_apart(attribute->next);
        }
    }
    put_on_own_lines(body);
    delete_item(rw, attribute);
}

void write_lists_as_blocks(Rewrite *rw, const Node *resource, const Schema *newest) {
    FOR_CHILDREN_SAFELY (item, item_value(resource)) {
        const Schema *field = schema_field(newest, item_name(item));
        const Node *list = item_value(item);
        if (item->kind != NODE_ATTRIBUTE || !can_be_written_as_block(field) || !list->first ||
            !holds_only_bodies(list)) {
            continue;
        }
        bool has_other_keys = node_count(list->first) != schema_field_count(block_schema(field));
        FOR_CHILDREN (pair, list->first) {
            has_other_keys |= !schema_field(block_schema(field), item_name(pair));
        }
        if (has_other_keys) {
            write_as_blocks(rw, item, field);
        }
    }
}

/* Blocks to attributes */

/* Takes the block's body out of it, as one object or as a list of any number. */
static Node *take_objects(Rewrite *rw, Node *block) {
    Node *body = argument_body(block);
    Node *holder = body->parent;
    node_detach(body);
    node_append(holder, node_new(rw->arena, NODE_OBJECT, (Str){0}, block));
    node_clear(body, FLAG_VERBATIM);
    return is_dynamic(block) ? loop_like_dynamic(rw, block, body) : body;
}

/* concat([{ ... }, { ... }], [for ...]) */
static Node *list_of_blocks(Rewrite *rw, Nodes blocks) {
    Node *all = node_new(rw->arena, NODE_CALL, STR("concat"), blocks.items[0]);
    FOR_VECTOR (block, blocks) {
        Node *objects = take_objects(rw, *block);
        if (objects->kind == NODE_FOR) {
            node_append(all, objects);
            continue;
        }
        if (!node_is(node_last(all), NODE_TUPLE)) {
            node_append(all, node_new(rw->arena, NODE_TUPLE, (Str){0}, *block));
            node_last(all)->close_gap = 1;
        }
        objects->gap = 1;
        node_append(node_last(all), objects);
        if (block != blocks.items) {
            comments_gather(*block, objects, COMMENT_ABOVE);
        }
    }
    return fold(rw->arena, all);
}

static void write_as_attribute(Rewrite *rw, Node *first, const Schema *schema) {
    Str name = argument_name(first);
    Nodes blocks = arguments_at(rw->arena, first->parent, name);
    FOR_VECTOR (block, blocks) {
        if ((*block)->kind != NODE_BLOCK) {
            return;
        }
    }
    FOR_VECTOR (block, blocks) {
        fit_forms(rw, argument_body(*block), block_schema(schema));
    }
    Node *value = list_of_blocks(rw, blocks);
    bool is_list = schema_kind(schema) == SCHEMA_LIST || schema_kind(schema) == SCHEMA_SET;
    if (!is_list) {
        Node *one = node_new(rw->arena, NODE_CALL, STR("one"), first);
        node_append(one, value);
        value = fold(rw->arena, one);
    }
    Node *attribute = node_new_attribute(rw->arena, name, value);
    node_replace(first, attribute);
    move_comments_above(first, attribute);
    for (size_t i = 1; i < blocks.count; i++) {
        delete_item(rw, blocks.items[i]);
    }
    changed(rw);
}

static void fit_form(Rewrite *rw, Node *item, const Schema *field) {
    if (item->kind == NODE_ATTRIBUTE && schema_has(field, SCHEMA_BLOCK)) {
        write_as_blocks(rw, item, field);
    } else if (item->kind == NODE_BLOCK && schema_has_parts(field) &&
               !schema_has(field, SCHEMA_READ_ONLY) && !can_be_written_as_block(field)) {
        write_as_attribute(rw, item, field);
    }
}

void fit_forms(Rewrite *rw, Node *body, const Schema *schema) {
    /* A change may add or delete the items after it, so a place is held by the one before. */
    const Node *done = NULL;
    for (Node *item = body->first; item; item = done ? done->next : body->first) {
        const Schema *field = schema_field(schema, argument_name(item));
        fit_form(rw, item, field);
        if (item->parent != body) {
            continue;
        }
        if (argument_body(item) && block_schema(field)) {
            fit_forms(rw, argument_body(item), block_schema(field));
        }
        done = item;
    }
}
