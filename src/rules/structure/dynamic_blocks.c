#include "rules/rule.h"

#include "analyze/bind.h"
#include "base/unicode.h"
#include "rules/items.h"

/* Some schemas nest without practical end, so unseen keys are followed only this far. */
enum { DEEPEST_UNSEEN = 3 };

/* An argument or nested block that the items may hold. The schema may not know it. */
typedef struct Key {
    Str name;
    const Schema *field;
    const Field *visible;
} Key;

static Node *dynamic_block(Rewrite *rw, Key key, Node *list, unsigned depth);

static bool holds_maps(const Type *type) {
    return type->shape == SHAPE_LIST && type->item->shape == SHAPE_MAP;
}

static bool is_block(Key key) {
    return key.field ? block_schema(key.field) && !schema_has(key.field, SCHEMA_NEVER_BLOCK)
                     : key.visible && holds_maps(key.visible->type);
}

static bool can_occur(const Type *item, Key key) {
    if (key.visible) {
        return !schema_has(key.field, SCHEMA_READ_ONLY) && unicode_is_identifier(key.name);
    }
    if (item->shape == SHAPE_NONE || schema_has(key.field, SCHEMA_READ_ONLY)) {
        return schema_has(key.field, SCHEMA_REQUIRED);
    }
    bool only_scalars =
        item->shape == SHAPE_MAP && item->item->shape == SHAPE_SCALAR && !item->count;
    return type_has(item, IS_OPEN) && !(only_scalars && schema_has_parts(key.field));
}

static Node *read_key(Rewrite *rw, const Node *origin, Str iterator, Key key) {
    bool always = (key.visible && !key.visible->optional) ||
                  (schema_has(key.field, SCHEMA_REQUIRED) && !is_block(key));
    Str pattern =
        always ? str_format(rw->arena, "%.*s.value.%.*s", STR_ARG(iterator), STR_ARG(key.name))
               : str_format(rw->arena, "lookup(%.*s.value, \"%.*s\", %s)", STR_ARG(iterator),
                            STR_ARG(key.name), is_block(key) ? "[]" : "null");
    Node *read = build(rw, origin, pattern.data, NULL);
    read->type = key.visible ? key.visible->type : &TYPE_UNKNOWN;
    return read;
}

static void add_key(Rewrite *rw, Node *content, Str iterator, Key key, unsigned depth) {
    Node *read = read_key(rw, content, iterator, key);
    if (!is_block(key)) {
        body_append(item_value(content), node_new_attribute(rw->arena, key.name, read), false);
        /* An absent key is null, which a conversion would refuse. */
        read->want = read->type->shape == SHAPE_SCALAR && !node_is_call(read, "lookup")
                         ? (uint8_t)want_of_schema(key.field)
                         : 0;
        fit_expression(rw, read);
    } else if (depth < DEEPEST_UNSEEN || key.visible) {
        body_append(item_value(content), dynamic_block(rw, key, read, depth + 1), true);
    } else {
        tell(rw, LEVEL_TODO, rw->value->node, "Add them to the dynamic block if the list has any.",
             "blocks that are nested more than %d deep are left out here", DEEPEST_UNSEEN);
    }
}

/* Arguments come before blocks, and the schema's keys before any others that are visible. */
static void fill_content(Rewrite *rw, Node *content, Key outer, const Type *item, unsigned depth) {
    const Schema *object = block_schema(outer.field);
    size_t known = schema_field_count(object);
    for (int blocks = 0; blocks < 2; blocks++) {
        for (size_t i = 0; i < known + (item->shape == SHAPE_MAP ? item->count : 0); i++) {
            Str name =
                i < known ? schema_name(schema_field_at(object, i)) : item->fields[i - known].key;
            Key key = {name, schema_field(object, name), type_field(item, name)};
            if ((i < known || !key.field) && is_block(key) == blocks && can_occur(item, key)) {
                add_key(rw, content, outer.name, key, depth);
            }
        }
    }
    if (!object && type_has(item, IS_OPEN)) {
        tell(rw, LEVEL_TODO, rw->value->node,
             "Add any others that can occur, or run tfupgrade with --schema.",
             "no schema lists the arguments of %s, so only those that the tree shows are passed on",
             quoted(rw, outer.name));
    }
}

static Node *dynamic_block(Rewrite *rw, Key key, Node *list, unsigned depth) {
    const Type *item = list->type->shape == SHAPE_MAP ? list->type : type_item(list->type);
    if (list->type->shape == SHAPE_MAP) {
        list = build(rw, list, depth ? "flatten([_1])" : "[_1]", PARTS(list));
    }
    Node *dynamic = node_new_block(rw->arena, STR("dynamic"), key.name, list);
    Node *content = node_new_block(rw->arena, STR("content"), (Str){0}, list);
    body_append(item_value(dynamic), node_new_attribute(rw->arena, STR("for_each"), list), false);
    body_append(item_value(dynamic), content, false);
    fill_content(rw, content, key, item, depth);
    return dynamic;
}

static void write_dynamic(Rewrite *rw, Node *attribute) {
    Node *list = item_value(attribute);
    if (list->type->shape == SHAPE_SCALAR || !is_plugin_argument(attribute)) {
        return;
    }
    /* Before 0.12, a provider's list of maps was nearly always a list of blocks. */
    Key key = {item_name(attribute), item_schema(attribute), &(Field){.type = list->type}};
    bool empty = list->kind == NODE_TUPLE && !list->first;
    if (!is_block(key) || (empty && !schema_has(key.field, SCHEMA_BLOCK)) ||
        (!key.field &&
         (item_is(attribute, "tags") || rw->unit->json || !unicode_is_identifier(key.name)))) {
        return;
    }
    if (empty) {
        node_delete(attribute);
    } else {
        node_append(attribute, node_new(rw->arena, NODE_NULL, STR("null"), list));
        Node *dynamic = dynamic_block(rw, key, list, 0);
        node_replace(attribute, dynamic);
        if (comment_any(dynamic, COMMENT_AFTER) && !comment_any(dynamic, COMMENT_ABOVE)) {
            comments_move_outer(dynamic, item_value(dynamic)->first);
        }
        set_apart(dynamic);
        if (dynamic->next) {
            set_apart(dynamic->next);
        }
    }
    changed(rw);
}

const Rule RULE_DYNAMIC_BLOCKS = {
    .doc =
        {.name = "dynamic-blocks",
         .applies = TO_0_11,
         .summary = "Turns blocks that come from an expression into dynamic blocks",
         .reason = "0.11 lets a list of maps stand for nested blocks; 0.12 needs a dynamic block "
                   "that names each argument. Where the tree shows every key that can occur, only "
                   "those are written; otherwise all that the schema has.",
         .before = "resource \"aws_instance\" \"web\" {\n"
                   "  ephemeral_block_device = [\"${var.disks}\"]\n"
                   "}",
         .after =
             "resource \"aws_instance\" \"web\" {\n"
             "  dynamic \"ephemeral_block_device\" {\n"
             "    for_each = var.disks\n"
             "    content {\n"
             "      device_name  = ephemeral_block_device.value.device_name\n"
             "      no_device    = lookup(ephemeral_block_device.value, \"no_device\", null)\n"
             "      virtual_name = lookup(ephemeral_block_device.value, \"virtual_name\", null)\n"
             "    }\n"
             "  }\n"
             "}"},
    .attribute = write_dynamic,
};
