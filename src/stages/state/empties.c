/* To the old providers, prefix = "" and no prefix were the same, and either was stored in either
 * way. Today's small providers tell them apart, and replace the resource if code and state differ.
 * So each such value in the state is made what the code gives. */
#include "stages/state/origins.h"

#include "rewrite/questions.h"

#define CHECK_THE_PLAN                                                                             \
    "If the plan would replace it, make that argument null where it is empty, or the reverse."

static Json empty_value_of(const Schema *field) {
    switch (schema_kind(field)) {
    case SCHEMA_STRING:
        return STR("\"\"");
    case SCHEMA_LIST:
    case SCHEMA_SET:
        return STR("[]");
    case SCHEMA_MAP:
        return STR("{}");
    default:
        return (Json){0};
    }
}

static bool is_empty_literal(const Node *node) {
    return is_empty_string(node) || (is_collection_literal(node) && !node->first);
}

/* Such as an optional attribute of an object. */
static bool may_hide_null(const Node *node) {
    if (symbol_is(symbol_read_by(node), SYMBOL_VARIABLE)) {
        return node->first->next != NULL;
    }
    return node->kind == NODE_REFERENCE || node->kind == NODE_ACCESS || picks_a_value(node);
}

/* `stored` is null or empty, and the code sets the argument to `value`. */
static Json as_code_gives_it(const Instance *instance, const Schema *field, const Node *value,
                             Json stored) {
    Origins origins = origins_of_blank(
        instance->conversion, (Origin){instance->resource->site, value}, schema_is_scalar(field));
    bool may_be_null = false;
    bool may_be_empty = false;
    bool is_obscure = false;
    FOR_VECTOR (origin, origins) {
        may_be_null |= origin->node->kind == NODE_NULL;
        may_be_empty |= is_empty_literal(origin->node);
        is_obscure |= may_hide_null(origin->node);
    }
    if (may_be_null && may_be_empty) {
        Arena *arena = instance->conversion->scratch;
        Str problem = str_format(arena, "the code does not show whether its %.*s is null or empty",
                                 STR_ARG(schema_name(field)));
        tell_of(instance->conversion, LEVEL_TODO, instance->resource, problem, CHECK_THE_PLAN);
        return stored;
    }
    if (may_be_null) {
        return JSON_NULL_TEXT;
    }
    /* 0.11 had no null, so whatever the code gave then was empty. Later, a null that is stored may
     * be exact. */
    bool may_be_exact = is_obscure && instance->conversion->state->release == RELEASE_LATER &&
                        !instance->object->is_flat;
    return may_be_exact && !may_be_empty ? stored : empty_value_of(field);
}

/* A resource that a module no longer has is to be destroyed, so only unseen code leaves a doubt. A
 * map that is null in place of empty costs at most an update in place. */
static Json without_code(const Instance *instance, const Schema *field, Json stored) {
    if (!instance->object->is_flat) {
        return stored;
    }
    const Site *site = instance->resource->site;
    if (!site->code && !site->is_gone && schema_kind(field) != SCHEMA_MAP) {
        tell_of(instance->conversion, LEVEL_TODO, instance->resource,
                STR("its code is not found, so each empty argument is taken to be unset"),
                "If the code gives \"\" or [], the plan replaces it. Download the module with "
                "terraform get, delete the converted state, and run tfupgrade again.");
    }
    return JSON_NULL_TEXT;
}

static Json settle_fields(const Instance *instance, Json object, const Schema *schema,
                          const Node *body);

/* The body of the next block of the same type. The last one, or a dynamic one, serves the rest. */
static const Node *next_body(const Node *body) {
    const Node *block = body ? body->parent : NULL;
    if (!node_is(block, NODE_BLOCK)) {
        return body;
    }
    for (const Node *item = block->next; item; item = item->next) {
        if (str_equal(item_name(item), item_name(block))) {
            return item_value(item);
        }
    }
    return body;
}

static Json settle_blocks(const Instance *instance, Json blocks, const Schema *schema,
                          const Node *body) {
    Buffer settled = open_json(instance->conversion->scratch, '[');
    FOR_JSON (block, blocks) {
        add_element(&settled, settle_fields(instance, block.value, schema, body));
        body = next_body(body);
    }
    return close_json(&settled);
}

/* `body` is that of a nested block, or NULL for the resource's own. */
static Json settle_field(const Instance *instance, Json stored, const Schema *field,
                         const Node *body) {
    const Resource *resource = instance->resource;
    const Node *value = NULL;
    if (resource->symbol) {
        Str name = schema_name(field);
        value = body ? item_value(object_find_text(body, name)) : argument_of(resource, name);
    }
    if (schema_has(field, SCHEMA_BLOCK)) {
        /* JSON code may put its one block in a list. */
        value = node_is(value, NODE_TUPLE) ? value->first : value;
        bool is_list = schema_kind(field) == SCHEMA_LIST && view_is_array(stored);
        return is_list ? settle_blocks(instance, stored, block_schema(field), value) : stored;
    }
    bool is_blank = view_is_absent(stored) || is_empty_json(stored);
    if (!is_blank || schema_has(field, SCHEMA_READ_ONLY) || !empty_value_of(field).size) {
        return stored;
    }
    if (schema_has(field, SCHEMA_REQUIRED)) {
        return empty_value_of(field);
    }
    if (value) {
        return as_code_gives_it(instance, field, value, stored);
    }
    return resource->symbol ? JSON_NULL_TEXT : without_code(instance, field, stored);
}

static Json settle_fields(const Instance *instance, Json object, const Schema *schema,
                          const Node *body) {
    Arena *arena = instance->conversion->scratch;
    Buffer settled = open_json(arena, '{');
    FOR_JSON (member, object) {
        Str name = view_text(arena, member.key);
        add_member(&settled, name,
                   settle_field(instance, member.value, schema_field(schema, name), body));
    }
    return close_json(&settled);
}

void settle_empty_values(Instance *instance) {
    instance->attributes = settle_fields(instance, instance->attributes, instance->schema, NULL);
}
