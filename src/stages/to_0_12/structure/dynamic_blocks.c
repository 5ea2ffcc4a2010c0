/* ingress = "${var.rules}" becomes dynamic "ingress" { for_each = var.rules ... }. */
#include "rewrite/rule.h"

#include "analyze/bind.h"
#include "analyze/reference.h"
#include "base/unicode.h"
#include "rewrite/items.h"
#include "rewrite/questions.h"
#include "rewrite/retype.h"

/* Some schemas nest without practical end, so unseen keys are followed only this far. */
enum { DEEPEST_UNSEEN = 3 };

/* An argument or nested block that the items of the list may hold. */
typedef struct Key {
    Str name;
    const Schema *field;  /* NULL if the schema does not know it */
    const Field *visible; /* NULL if no item that the tree shows has it */
} Key;

/* The block that is being filled: the content of a dynamic one, or a plain one. */
typedef struct Content {
    Node *block;
    Str name;
    Str source;           /* what its arguments are read from: ingress.value, or var.timeouts */
    const Schema *schema; /* of one block, or NULL */
    const Type *item;     /* of one item of the list */
    unsigned depth;       /* how many dynamic blocks are around this one */
} Content;

static Node *dynamic_block(Rewrite *rw, Key key, Node *list, unsigned depth);

/* Before 0.12, a provider's list of maps was nearly always a list of blocks. */
static bool is_block(Key key) {
    if (key.field) {
        return can_be_written_as_block(key.field);
    }
    return key.visible && key.visible->type->shape == SHAPE_LIST &&
           key.visible->type->item->shape == SHAPE_MAP;
}

static bool can_occur(const Type *item, Key key) {
    bool is_read_only = schema_has(key.field, SCHEMA_READ_ONLY);
    if (key.visible) {
        return !is_read_only && unicode_is_identifier(key.name);
    }
    /* Even a block that is never made must name what is required. */
    bool list_is_empty = item->shape == SHAPE_NONE;
    if (list_is_empty || is_read_only) {
        return schema_has(key.field, SCHEMA_REQUIRED);
    }
    /* A map(string) may have any key, but none that takes a list. */
    bool holds_only_scalars =
        item->shape == SHAPE_MAP && item->item->shape == SHAPE_SCALAR && !item->count;
    return type_has(item, IS_OPEN) && !(holds_only_scalars && schema_has_parts(key.field));
}

static bool is_always_there(Key key) {
    bool every_item_has_it = key.visible && !key.visible->optional;
    return every_item_has_it || (schema_has(key.field, SCHEMA_REQUIRED) && !is_block(key));
}

/* ingress.value.port, or lookup(ingress.value, "port", null) */
static Node *read_key(Rewrite *rw, const Content *content, Key key) {
    Str pattern;
    if (is_always_there(key)) {
        pattern = str_format(rw->arena, "%.*s.%.*s", STR_ARG(content->source), STR_ARG(key.name));
    } else {
        const char *absent = is_block(key) ? "[]" : "null";
        pattern = str_format(rw->arena, "lookup(%.*s, \"%.*s\", %s)", STR_ARG(content->source),
                             STR_ARG(key.name), absent);
    }
    Node *read = build(rw, content->block, pattern.data, NULL);
    know_as_field(read, key.visible);
    return read;
}

static void add_argument(Rewrite *rw, const Content *content, Key key) {
    Node *read = read_key(rw, content, key);
    body_append(item_value(content->block), node_new_attribute(rw->arena, key.name, read), false);
    /* An absent key is null, which a conversion would refuse. */
    if (read->type->shape == SHAPE_SCALAR && is_always_there(key)) {
        fit_to_argument(rw, read, key.field);
    }
}

static void add_nested_block(Rewrite *rw, const Content *content, Key key) {
    if (content->depth >= DEEPEST_UNSEEN && !key.visible) {
        tell(rw, LEVEL_TODO, rw->value->node, "Add them to the dynamic block if the list has any.",
             "blocks that are nested more than %d deep are left out here", DEEPEST_UNSEEN);
        return;
    }
    Node *nested = dynamic_block(rw, key, read_key(rw, content, key), content->depth + 1);
    body_append(item_value(content->block), nested, true);
}

typedef VECTOR(Key) Keys;

/* The schema's keys come before any others that are visible. */
static Keys keys_of(Arena *arena, const Content *content) {
    Keys keys = {0};
    for (size_t i = 0; i < schema_field_count(content->schema); i++) {
        const Schema *field = schema_field_at(content->schema, i);
        Str name = schema_name(field);
        VECTOR_PUSH(arena, keys, (Key){name, field, type_field(content->item, name)});
    }
    for (size_t i = 0; content->item->shape == SHAPE_MAP && i < content->item->count; i++) {
        Str name = content->item->fields[i].key;
        if (!schema_field(content->schema, name)) {
            VECTOR_PUSH(arena, keys, (Key){name, NULL, type_field(content->item, name)});
        }
    }
    return keys;
}

static void fill_content(Rewrite *rw, const Content *content) {
    Keys keys = keys_of(rw->arena, content);
    FOR_VECTOR (key, keys) {
        if (!is_block(*key) && can_occur(content->item, *key)) {
            add_argument(rw, content, *key);
        }
    }
    FOR_VECTOR (key, keys) {
        if (is_block(*key) && can_occur(content->item, *key)) {
            add_nested_block(rw, content, *key);
        }
    }
    if (!content->schema && type_has(content->item, IS_OPEN)) {
        tell(rw, LEVEL_TODO, rw->value->node,
             "Add any others that can occur, or run tfupgrade with --schema.",
             "no schema lists the arguments of %s, so only those that the tree shows are passed on",
             quoted(rw, content->name));
    }
}

static Node *dynamic_block(Rewrite *rw, Key key, Node *list, unsigned depth) {
    const Type *item = type_item(list->type);
    /* A lone map stood for one block. A nested one is [] where it is absent, hence flatten(). */
    if (list->type->shape == SHAPE_MAP) {
        item = list->type;
        list = build(rw, list, depth > 0 ? "flatten([_1])" : "[_1]", PARTS(list));
    }
    Node *dynamic = node_new_block(rw->arena, STR("dynamic"), key.name, list);
    Content content = {.block = node_new_block(rw->arena, STR("content"), (Str){0}, list),
                       .name = key.name,
                       .source = str_format(rw->arena, "%.*s.value", STR_ARG(key.name)),
                       .schema = block_schema(key.field),
                       .item = item,
                       .depth = depth};
    body_append(item_value(dynamic), node_new_attribute(rw->arena, STR("for_each"), list), false);
    body_append(item_value(dynamic), content.block, false);
    fill_content(rw, &content);
    return dynamic;
}

/* var.timeouts or [var.timeouts], where that is a map. NULL for a list, or for a map that would be
 * tedious to repeat. */
static const Node *lone_named_map(const Node *value) {
    if (value->kind == NODE_TUPLE && node_has_one_child(value) && !value->comments) {
        value = value->first;
    }
    bool is_just_a_name = is_named_value(symbol_read_by(value)) && !naming_step(value)->next;
    return is_just_a_name && !value->comments && value->type->shape == SHAPE_MAP ? value : NULL;
}

static Node *plain_block(Rewrite *rw, Key key, const Node *map) {
    Content content = {.block = node_new_block(rw->arena, key.name, (Str){0}, map),
                       .name = key.name,
                       .source = printed(rw, map),
                       .schema = block_schema(key.field),
                       .item = map->type};
    fill_content(rw, &content);
    return content.block;
}

static bool stands_for_blocks(const Rewrite *rw, const Node *attribute, Key key) {
    if (!is_block(key) || !is_plugin_argument(attribute)) {
        return false;
    }
    /* ingress = [] is valid, and clears the rules, where the argument takes either form. */
    if (is_empty_tuple(item_value(attribute))) {
        return schema_has(key.field, SCHEMA_BLOCK);
    }
    /* With no schema: tags is a true list of maps, and JSON spells both forms alike. */
    return key.field ||
           (!str_is(key.name, "tags") && !rw->unit->json && unicode_is_identifier(key.name));
}

static void replace_with_block(Rewrite *rw, Node *attribute, Key key) {
    Node *list = item_value(attribute);
    const Node *map = lone_named_map(list);
    /* The list moves out, and the attribute must stay whole until it is replaced. */
    node_append(attribute, node_new(rw->arena, NODE_NULL, STR("null"), list));
    Node *block = map ? plain_block(rw, key, map) : dynamic_block(rw, key, list, 0);
    node_replace(attribute, block);
    /* A comment beside the attribute stays beside the list. */
    if (!map && comment_any(block, COMMENT_AFTER) && !comment_any(block, COMMENT_ABOVE)) {
        comments_move_outer(block, item_value(block)->first);
    }
    set_apart(block);
    if (block->next) {
        set_apart(block->next);
    }
    changed(rw);
}

static void write_dynamic(Rewrite *rw, Node *attribute) {
    const Node *list = item_value(attribute);
    bool goes_to_provider = !rw->value->target;
    if (list->type->shape == SHAPE_SCALAR || !goes_to_provider) {
        return;
    }
    Field whole = {.type = list->type};
    Key key = {item_name(attribute), item_schema(attribute), &whole};
    if (!stands_for_blocks(rw, attribute, key)) {
        return;
    }
    if (is_empty_tuple(list)) {
        delete_item(rw, attribute);
    } else {
        replace_with_block(rw, attribute, key);
    }
}

const Rule RULE_DYNAMIC_BLOCKS = {
    .doc =
        {.name = "dynamic-blocks",
         .applies = FROM_0_11,
         .summary = "Turns blocks that come from an expression into dynamic blocks",
         .reason = "0.11 lets a list of maps stand for nested blocks; 0.12 needs a dynamic block "
                   "that names each argument. Where the tree shows every key that can occur, only "
                   "those are written; otherwise all that the schema has. A variable or a local "
                   "that holds one map becomes a plain block.",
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
