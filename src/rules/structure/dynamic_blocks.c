#include "rules/rule.h"

#include "analyze/flow.h"

/* Some schemas nest without practical end, so unseen keys are followed only this far. */
enum { DEEPEST_UNSEEN = 3 };

static Node *dynamic_block(Rewrite *rw, const Schema *field, Node *list, unsigned depth);

static bool is_block(const Schema *field) {
    return block_schema(field) && !schema_has(field, SCHEMA_NEVER_BLOCK);
}

static bool can_occur(const Type *item, const Schema *field) {
    if (schema_has(field, SCHEMA_READ_ONLY)) {
        return false;
    }
    if (type_field(item, schema_name(field)) || item->shape == SHAPE_NONE) {
        return item->shape != SHAPE_NONE || schema_has(field, SCHEMA_REQUIRED);
    }
    bool only_scalars =
        item->shape == SHAPE_MAP && item->item->shape == SHAPE_SCALAR && !item->count;
    return type_has(item, IS_OPEN) && !(only_scalars && schema_kind(field) > SCHEMA_BOOL);
}

static Node *read_key(Rewrite *rw, const Node *origin, Str iterator, const Type *item,
                      const Schema *field) {
    Str key = schema_name(field);
    const Field *visible = type_field(item, key);
    bool always =
        (visible && !visible->optional) || (schema_has(field, SCHEMA_REQUIRED) && !is_block(field));
    Str pattern = always
                      ? str_format(rw->arena, "%.*s.value.%.*s", STR_ARG(iterator), STR_ARG(key))
                      : str_format(rw->arena, "lookup(%.*s.value, \"%.*s\", %s)", STR_ARG(iterator),
                                   STR_ARG(key), is_block(field) ? "[]" : "null");
    Node *read = build(rw, origin, pattern.data, NULL);
    read->type = visible        ? visible->type
                 : item->schema ? type_at_key(rw->arena, item, key)
                                : &TYPE_UNKNOWN;
    return read;
}

static void add_argument(Rewrite *rw, Node *body, const Schema *field, Node *read) {
    body_append(body, node_new_attribute(rw->arena, schema_name(field), read), false);
    /* An absent key is null, which a conversion would refuse. */
    if (read->type->shape == SHAPE_SCALAR && !node_is_call(read, "lookup")) {
        read->want = (uint8_t)want_of_schema(field);
        fit_expression(rw, read);
    }
}

static void fill_content(Rewrite *rw, Node *content, const Schema *field, const Type *item,
                         unsigned depth) {
    const Schema *object = block_schema(field);
    for (int blocks = 0; blocks < 2; blocks++) {
        for (size_t i = 0; i < schema_field_count(object); i++) {
            const Schema *inner = schema_field_at(object, i);
            if (is_block(inner) != blocks || !can_occur(item, inner)) {
                continue;
            }
            Node *read = read_key(rw, content, schema_name(field), item, inner);
            if (!blocks) {
                add_argument(rw, item_value(content), inner, read);
            } else if (depth < DEEPEST_UNSEEN || type_field(item, schema_name(inner))) {
                body_append(item_value(content), dynamic_block(rw, inner, read, depth + 1), true);
            } else {
                tell(rw, LEVEL_TODO, rw->value->node,
                     "Add them to the dynamic block if the list has any.",
                     "blocks that are nested more than %d deep are left out here", DEEPEST_UNSEEN);
            }
        }
    }
}

static Node *dynamic_block(Rewrite *rw, const Schema *field, Node *list, unsigned depth) {
    const Type *item = list->type->shape == SHAPE_MAP ? list->type : type_item(list->type);
    if (list->type->shape == SHAPE_MAP) {
        list = build(rw, list, depth ? "flatten([_1])" : "[_1]", PARTS(list));
    }
    Node *dynamic = node_new_block(rw->arena, STR("dynamic"), schema_name(field), list);
    Node *content = node_new_block(rw->arena, STR("content"), (Str){0}, list);
    body_append(item_value(dynamic), node_new_attribute(rw->arena, STR("for_each"), list), false);
    body_append(item_value(dynamic), content, false);
    fill_content(rw, content, field, item, depth);
    return dynamic;
}

static void write_dynamic(Rewrite *rw, Node *attribute) {
    Node *list = item_value(attribute);
    if (list->type->shape == SHAPE_SCALAR || !is_plugin_argument(attribute)) {
        return;
    }
    const Schema *field = item_schema(attribute);
    if (!field && type_item(list->type)->shape == SHAPE_MAP && list->type->shape == SHAPE_LIST &&
        !item_is(attribute, "tags") && !rw->unit->json) {
        tell(rw, LEVEL_TODO, attribute,
             "If they are, write a dynamic block; or run tfupgrade with --schema.",
             "no schema tells whether these maps are nested blocks");
    }
    bool empty = list->kind == NODE_TUPLE && !list->first;
    if (!is_block(field) || (empty && !schema_has(field, SCHEMA_BLOCK))) {
        return;
    }
    if (empty) {
        node_delete(attribute);
    } else {
        node_append(attribute, node_new(rw->arena, NODE_NULL, STR("null"), list));
        node_replace(attribute, dynamic_block(rw, field, list, 0));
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
