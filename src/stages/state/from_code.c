/* What 1.x records of a resource's code and 0.11 did not. Without it the first plan would update
 * the resource, with no value changed. */
#include "stages/state/conversion.h"

#include "analyze/constant.h"
#include "analyze/secrecy.h"
#include "rewrite/questions.h"

void fill_timeouts(Instance *instance) {
    Arena *arena = instance->conversion->scratch;
    const Symbol *symbol = instance->resource->symbol;
    const Schema *schema = schema_field(instance->schema, STR("timeouts"));
    const Node *body = symbol ? block_value(symbol->node, "timeouts") : NULL;
    if (!body || !instance->object->is_flat || schema_kind(schema) != SCHEMA_OBJECT) {
        return;
    }
    Buffer timeouts = open_json(arena, '{');
    for (size_t i = 0; i < schema_field_count(schema); i++) {
        Str name = schema_name(schema_field_at(schema, i));
        const Node *value = item_value(object_find_text(body, name));
        Str text = {0};
        bool is_known = value && node_literal_text(expression_behind(value), &text);
        add_member(&timeouts, name, is_known ? quote_json(arena, text) : JSON_NULL_TEXT);
    }
    instance->attributes =
        with_member(arena, instance->attributes, STR("timeouts"), close_json(&timeouts));
}

static bool is_secret(const Resource *resource, const Node *value) {
    Secrecy secrecy = secrecy_of(resource->symbol->unit, value);
    for (const Site *site = resource->site; secrecy == SECRET_IF_GIVEN; site = site->caller) {
        secrecy = site->call ? site->call->secrecy : NOT_SECRET;
    }
    return secrecy >= SECRET;
}

/* `key` is that of an item of a map, or else empty. */
static Json path_to(Arena *arena, Str argument, Str key) {
    Buffer path = open_json(arena, '[');
    add_element(&path, str_format(arena, "{\"type\":\"get_attr\",\"value\":%s}",
                                  quote_json(arena, argument).data));
    if (key.size) {
        add_element(&path, str_format(arena,
                                      "{\"type\":\"index\",\"value\":{\"value\":%s,"
                                      "\"type\":\"string\"}}",
                                      quote_json(arena, key).data));
    }
    return close_json(&path);
}

Json sensitive_paths(const Instance *instance) {
    Arena *arena = instance->conversion->scratch;
    const Resource *resource = instance->resource;
    Buffer paths = open_json(arena, '[');
    if (!resource->symbol || resource->is_data) {
        return close_json(&paths);
    }
    FOR_CHILDREN (item, item_value(resource->symbol->node)) {
        const Schema *field = schema_field(instance->schema, item_name(item));
        const Node *value = item_value(item);
        if (schema_is_scalar(field) && is_secret(resource, value)) {
            add_element(&paths, path_to(arena, item_name(item), STR("")));
        } else if (schema_kind(field) == SCHEMA_MAP && value->kind == NODE_OBJECT) {
            FOR_CHILDREN (pair, value) {
                if (item_name(pair).size && is_secret(resource, item_value(pair))) {
                    add_element(&paths, path_to(arena, item_name(item), item_name(pair)));
                }
            }
        }
    }
    return close_json(&paths);
}
