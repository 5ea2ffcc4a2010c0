/* Mistakes that 0.11 never noticed, since it checks nothing in a resource whose count is 0. */
#include "rewrite/rule.h"

#include "analyze/bind.h"
#include "analyze/evidence.h"
#include "analyze/records.h"
#include "analyze/reference.h"
#include "analyze/symbols.h"
#include "analyze/values.h"
#include "analyze/zero.h"
#include "rewrite/questions.h"

#define STILL_CHECKED ", and 0.12 checks that even while the count is 0"
#define UNLESS_OLDER "Correct or remove it, unless your release of the provider has it."

/* Whether the schema has a name that differs by one letter. */
static bool has_near_miss(const Schema *object, Str name) {
    for (size_t i = 0; i < schema_field_count(object); i++) {
        if (edit_distance(name, schema_name(schema_field_at(object, i))) == 1) {
            return true;
        }
    }
    return false;
}

/* An unknown name may belong to another release of the provider, so it takes more to doubt it. */
static bool is_doubtful(const Symbol *resource, const Schema *object, Str name) {
    /* The provider has taken the name if it has made an instance. */
    if (is_recorded(resource)) {
        return false;
    }
    return count_is_always_zero(resource) ||
           (count_may_be_zero(resource) && has_near_miss(object, name));
}

static bool has_wrong_shape(const Type *type, const Schema *schema);

static bool has_wrong_shape_for_list(const Type *type, const Schema *list) {
    /* dynamic_blocks.c deals with whatever stands for blocks. */
    if (block_schema(list)) {
        return false;
    }
    if (type->shape == SHAPE_LIST) {
        return has_wrong_shape(type->item, schema_item(list));
    }
    return type->shape == SHAPE_MAP;
}

static bool has_wrong_shape_for_map(const Type *type, const Schema *map) {
    if (type->shape != SHAPE_MAP) {
        return type->shape == SHAPE_SCALAR || type->shape == SHAPE_LIST;
    }
    for (size_t i = 0; i < type->count; i++) {
        if (has_wrong_shape(type->fields[i].type, schema_item(map))) {
            return true;
        }
    }
    return false;
}

static bool has_wrong_shape(const Type *type, const Schema *schema) {
    SchemaKind kind = schema_kind(schema);
    if (kind == SCHEMA_LIST || kind == SCHEMA_SET) {
        return has_wrong_shape_for_list(type, schema);
    }
    if (kind == SCHEMA_MAP) {
        return has_wrong_shape_for_map(type, schema);
    }
    return shape_is_collection(type->shape) && schema_is_scalar(schema);
}

/* max = "abc" */
static bool is_unconvertible(const Node *value, const Schema *schema) {
    double number = 0;
    if (value->kind != NODE_STRING) {
        return false;
    }
    if (schema_kind(schema) == SCHEMA_NUMBER) {
        return !read_float(value->text, &number);
    }
    return schema_kind(schema) == SCHEMA_BOOL && !str_among(value->text, "true false 1 0");
}

static bool has_wrong_value(const Node *item, const Schema *field) {
    const Node *value = item_value(item);
    if (item->kind != NODE_ATTRIBUTE || !value->type) {
        return false;
    }
    return has_wrong_shape(value->type, field) || is_unconvertible(value, field);
}

static void report_unknown_name(Rewrite *rw, const Node *node, const Symbol *resource, Str name) {
    ask_for_states(rw->unit);
    tell(rw, LEVEL_TODO, node, UNLESS_OLDER, "the schema of %s has no %s" STILL_CHECKED,
         quoted(rw, block_label(resource->node, 0)), quoted(rw, name));
}

static void check_item(Rewrite *rw, const Symbol *resource, const Node *item) {
    const Schema *field = item_schema(item);
    Str name = item_name(item);
    if (!field && is_doubtful(resource, item_block(item)->schema, name)) {
        report_unknown_name(rw, item, resource, name);
    } else if (schema_has(field, SCHEMA_READ_ONLY) && count_is_always_zero(resource)) {
        tell(rw, LEVEL_TODO, item, UNLESS_OLDER, "only the provider sets %s" STILL_CHECKED,
             quoted(rw, name));
    } else if (has_wrong_value(item, field)) {
        tell(rw, LEVEL_TODO, item, "Give it the type that the provider asks for, or remove it.",
             "%s does not take a value of this type" STILL_CHECKED, quoted(rw, name));
    }
}

static bool sets(const Node *block, Str name) {
    FOR_CHILDREN (item, item_value(block)) {
        Str written = item_name(item);
        if (item_is(item, "dynamic")) {
            written = block_label(item, 0);
        }
        if (str_equal(written, name)) {
            return true;
        }
    }
    return false;
}

static void check_required(Rewrite *rw, const Node *block) {
    for (size_t i = 0; i < schema_field_count(block->schema); i++) {
        const Schema *field = schema_field_at(block->schema, i);
        if (schema_has(field, SCHEMA_REQUIRED) && !sets(block, schema_name(field))) {
            tell(rw, LEVEL_TODO, block, "Set it, unless your release of the provider does without.",
                 "this lacks the required %s" STILL_CHECKED, quoted(rw, schema_name(field)));
        }
    }
}

static void check_body(Rewrite *rw, const Symbol *resource, const Node *block) {
    FOR_CHILDREN (item, item_value(block)) {
        if (!is_plugin_argument(item) || item_is(item, "dynamic")) {
            continue;
        }
        check_item(rw, resource, item);
        if (item->kind == NODE_BLOCK && item->schema) {
            check_body(rw, resource, item);
        }
    }
    /* An override may set what is missing here. */
    if (count_is_always_zero(resource) && !has_override_file(rw->module)) {
        check_required(rw, block);
    }
}

/* provider = google-beta gives a resource more arguments than the schema of its type has. */
static bool has_own_schema(const Symbol *resource) {
    if (!resource->node->schema) {
        return false;
    }
    const Node *provider = block_value(resource->node, "provider");
    if (!provider || !provider->text.size) {
        return true;
    }
    Str name = provider->text;
    Str type = block_label(resource->node, 0);
    return str_equal(str_cut(&name, '.'), str_cut(&type, '_'));
}

static bool may_have_no_instance(const Symbol *symbol) {
    return is_resource_or_data(symbol) && count_may_be_zero(symbol) && !count_is_never_zero(symbol);
}

static void check_resource(Rewrite *rw, Node *block) {
    const Symbol *resource = symbol_of_block(block);
    if (may_have_no_instance(resource) && has_own_schema(resource)) {
        check_body(rw, resource, block);
    }
}

/* Nothing was read if there is no instance to read, or none to do the reading. */
static void check_attribute(Rewrite *rw, Node *reference) {
    const Symbol *resource = reference->symbol;
    if (!is_resource_or_data(resource)) {
        return;
    }
    const Node *attribute = address_of(reference).attribute;
    if (!node_is(attribute, NODE_FIELD)) {
        return;
    }
    Str name = attribute->text;
    const Schema *schema = resource->node->schema;
    bool is_known = str_is(name, "id") || str_is(name, "count") || schema_field(schema, name);
    if (is_known || !has_own_schema(resource)) {
        return;
    }
    const Symbol *reader = rw->value->owner;
    if (is_doubtful(resource, schema, name) ||
        (is_resource_or_data(reader) && is_doubtful(reader, schema, name))) {
        report_unknown_name(rw, reference, resource, name);
    }
}

const Rule RULE_UNCHECKED_ARGUMENTS = {
    .doc = {.name = "unchecked-arguments",
            .applies = FROM_0_11,
            .summary = "Reports a wrong argument, attribute or shape that a count of 0 hid",
            .reason = "0.11 never checks a resource whose count is 0, and 0.12 always does. A name "
                      "that the schema lacks may only belong to another release of the provider. "
                      "So it gets a TODO only where the tree's defaults, variable files and "
                      "callers give no count but 0, or the schema has a name that differs by one "
                      "letter. A state, where there is one, shows whether the count is 0.",
            .before = "resource \"aws_iam_user\" \"ci\" {\n"
                      "  count = 0\n"
                      "  name  = \"ci\"\n"
                      "  paths = \"/\"\n"
                      "}",
            .after = "resource \"aws_iam_user\" \"ci\" {\n"
                     "  count = 0\n"
                     "  name  = \"ci\"\n"
                     "  # TF-UPGRADE-TODO: ...\n"
                     "  paths = \"/\"\n"
                     "}"},
    .kinds = KIND(REFERENCE),
    .expression = check_attribute,
    .declaration = check_resource,
};
