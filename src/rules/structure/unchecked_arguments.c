/* Mistakes that 0.11 never noticed, since it checks nothing in a resource whose count is 0. */
#include "rules/rule.h"

#include "analyze/bind.h"
#include "analyze/reference.h"
#include "analyze/symbols.h"
#include "analyze/values.h"
#include "analyze/zero.h"

#define STILL_CHECKED ", and 0.12 checks that even while the count is 0"
#define UNLESS_OLDER "Correct or remove it, unless your release of the provider has it."

static bool has_near_miss(const Schema *object, Str name) {
    for (size_t i = 0; i < schema_field_count(object); i++) {
        if (edit_distance(name, schema_name(schema_field_at(object, i))) == 1) {
            return true;
        }
    }
    return false;
}

static bool is_resource(const Symbol *symbol) {
    return symbol && (symbol->kind == SYMBOL_RESOURCE || symbol->kind == SYMBOL_DATA);
}

/* An unknown name may belong to another release of the provider, so it takes more to doubt it. */
static bool is_doubtful(const Symbol *resource, const Schema *object, Str name) {
    return count_is_always_zero(resource) ||
           (count_may_be_zero(resource) && has_near_miss(object, name));
}

static bool has_wrong_shape(const Type *type, const Schema *schema) {
    switch (schema_kind(schema)) {
    case SCHEMA_STRING:
    case SCHEMA_NUMBER:
    case SCHEMA_BOOL:
        return type->shape == SHAPE_LIST || type->shape == SHAPE_MAP;
    case SCHEMA_LIST:
    case SCHEMA_SET:
        return !block_schema(schema) &&
               (type->shape == SHAPE_MAP ||
                (type->shape == SHAPE_LIST && has_wrong_shape(type->item, schema_item(schema))));
    case SCHEMA_MAP:
        for (size_t i = 0; type->shape == SHAPE_MAP && i < type->count; i++) {
            if (has_wrong_shape(type->fields[i].type, schema_item(schema))) {
                return true;
            }
        }
        return type->shape == SHAPE_SCALAR || type->shape == SHAPE_LIST;
    default:
        return false;
    }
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

static void check_item(Rewrite *rw, const Symbol *resource, const Node *item) {
    const Schema *field = item_schema(item);
    const Type *type = item->kind == NODE_ATTRIBUTE ? item_value(item)->type : NULL;
    const char *name = quoted(rw, item_name(item));
    if (!field && is_doubtful(resource, item_block(item)->schema, item_name(item))) {
        tell(rw, LEVEL_TODO, item, UNLESS_OLDER, "the schema of %s has no %s" STILL_CHECKED,
             quoted(rw, block_label(resource->node, 0)), name);
    } else if (schema_has(field, SCHEMA_READ_ONLY) && count_is_always_zero(resource)) {
        tell(rw, LEVEL_TODO, item, UNLESS_OLDER, "only the provider sets %s" STILL_CHECKED, name);
    } else if (type &&
               (has_wrong_shape(type, field) || is_unconvertible(item_value(item), field))) {
        tell(rw, LEVEL_TODO, item, "Give it the type that the provider asks for, or remove it.",
             "%s does not take a value of this type" STILL_CHECKED, name);
    }
}

static bool sets(const Node *block, Str name) {
    FOR_CHILDREN (item, item_value(block)) {
        if (str_equal(item_is(item, "dynamic") ? block_label(item, 0) : item_name(item), name)) {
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

static bool has_override(const Module *module) {
    FOR_VECTOR (unit, module->units) {
        if ((*unit)->is_override) {
            return true;
        }
    }
    return false;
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
    if (count_is_always_zero(resource) && !has_override(rw->module)) {
        check_required(rw, block);
    }
}

/* provider = google-beta gives a resource more arguments than the schema of its type has. */
static bool has_own_schema(const Symbol *resource) {
    const Node *provider = item_value(object_find(item_value(resource->node), "provider"));
    Str type = block_label(resource->node, 0);
    Str name = provider ? provider->text : (Str){0};
    return resource->node->schema &&
           (!name.size || str_equal(str_cut(&name, '.'), str_cut(&type, '_')));
}

static void check_resource(Rewrite *rw, Node *block) {
    const Symbol *resource = symbol_of_block(block);
    if (is_resource(resource) && has_own_schema(resource) && count_may_be_zero(resource)) {
        check_body(rw, resource, block);
    }
}

/* Nothing was read if there is no instance to read, or none to do the reading. */
static void check_attribute(Rewrite *rw, Node *reference) {
    const Symbol *resource = reference->symbol;
    const Schema *schema =
        is_resource(resource) && has_own_schema(resource) ? resource->node->schema : NULL;
    const Node *attribute = schema ? address_of(reference).attribute : NULL;
    if (!node_is(attribute, NODE_FIELD) || schema_field(schema, attribute->text) ||
        str_among(attribute->text, "id count")) {
        return;
    }
    const Symbol *reader = rw->value->owner;
    if (is_doubtful(resource, schema, attribute->text) ||
        (is_resource(reader) && is_doubtful(reader, schema, attribute->text))) {
        tell(rw, LEVEL_TODO, reference, UNLESS_OLDER, "the schema of %s has no %s" STILL_CHECKED,
             quoted(rw, block_label(resource->node, 0)), quoted(rw, attribute->text));
    }
}

const Rule RULE_UNCHECKED_ARGUMENTS = {
    .doc = {.name = "unchecked-arguments",
            .applies = TO_0_11,
            .summary = "Reports a wrong argument, attribute or shape that a count of 0 hid",
            .reason = "0.11 never checks a resource whose count is 0, and 0.12 always does. A name "
                      "that the schema lacks may only belong to another release of the provider. "
                      "So it gets a TODO only where the tree's defaults, variable files and "
                      "callers give no count but 0, or the schema has a name that differs by one "
                      "letter.",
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
