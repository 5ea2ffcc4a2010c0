/* Writes one object as format 4 has it, with its attributes as JSON if they can be. */
#include "stages/state/conversion.h"

#include "base/base64.h"
#include "rewrite/questions.h"
#include "schema/facts.h"
#include "stages/state/unflatten.h"

#define REFRESH_FIRST                                                                              \
    "It stays flat, which the provider's releases of 2020 read. Apply once with one of those "     \
    "before you raise it."

/* Format 3 */

/* "id" stands beside the attributes, and need not be among them. */
static Json flat_attributes(Arena *arena, const StateObject *object) {
    Json attributes = view_is_object(object->attributes) ? object->attributes : STR("{}");
    Json id = view_member(object->entry, "id");
    if (id.size && !is_empty_json(id)) {
        Json own = view_member(attributes, "id");
        if (!own.size || is_empty_json(own)) {
            return with_member(arena, attributes, STR("id"), id);
        }
    }
    return attributes;
}

/* A whole number, whether or not it is quoted, or else absent. */
static Json number_in(Arena *arena, Json value) {
    Str digits = view_text(arena, value);
    while (digits.size > 1 && digits.data[0] == '0') {
        digits = str_from(digits, 1);
    }
    return str_all_digits(digits) ? digits : (Json){0};
}

/* The rest of "meta", such as timeouts, is the provider's own. */
static Json entry_from_format_3(Arena *arena, const StateObject *object, size_t number) {
    Buffer entry = open_json(arena, '{');
    add_member(&entry, STR("index_key"), number_in(arena, object->index));
    if (str_is(view_member(object->entry, "tainted"), "true")) {
        add_member(&entry, STR("status"), STR("\"tainted\""));
    }
    if (object->is_deposed) {
        add_member(&entry, STR("deposed"), str_format(arena, "\"%08zx\"", number));
    }
    Json meta = view_member(object->entry, "meta");
    Json version = number_in(arena, view_member(meta, "schema_version"));
    add_member(&entry, STR("schema_version"), version.size ? version : STR("0"));
    Json rest = with_member(arena, meta, STR("schema_version"), (Json){0});
    if (!is_empty_json(rest)) {
        add_member(&entry, STR("private"), quote_json(arena, base64_encode(arena, rest)));
    }
    return close_json(&entry);
}

/* Attributes */

/* A provider migrates its oldest objects only from the flat form. */
static bool predates_schema(const Instance *instance) {
    Str expected = fact_of(&FACTS_SCHEMA_VERSIONS, instance->resource->old_type);
    return !instance->resource->is_data &&
           version_of(instance->schema_version) < version_of(expected);
}

static Json nested_attributes(const Instance *instance, Json flat) {
    Conversion *conversion = instance->conversion;
    const Resource *resource = instance->resource;
    Arena *arena = conversion->scratch;
    const StateValue *tree =
        state_attributes(arena, &(StateObject){.attributes = flat, .is_flat = true});
    Json nested = {0};
    const char *cause = "its attributes do not fit the schema of its type";
    const char *remedy = REFRESH_FIRST;
    if (str_is(resource->old_type, "terraform_remote_state")) {
        nested = unflatten_remote_state(arena, tree);
    } else if (!instance->schema) {
        cause = "there is no schema for its type";
        remedy = REFRESH_FIRST " Or give that release's schema with --schema.";
    } else if (predates_schema(instance)) {
        cause = "an older provider stored it, in a form that only the provider can migrate";
    } else {
        nested = unflatten(arena, tree, instance->schema);
    }
    /* A data source is read again by every plan. */
    if (!nested.size && !resource->is_data) {
        tell_of(conversion, LEVEL_WARNING, resource, str_of(cause), remedy);
    }
    return nested;
}

/* 0.11 gives no index where the count is 1. */
static bool lacks_index(const Resource *resource, const StateObject *object) {
    if (!object->is_flat || object->index.size || !resource->symbol ||
        !block_item(resource->symbol->node, "count")) {
        return false;
    }
    FOR_VECTOR (other, resource->objects) {
        if (str_is((*other)->index, "0")) {
            return false;
        }
    }
    return true;
}

/* Returns its flat attributes if it must keep them, and otherwise nothing. */
static Json convert_attributes(Instance *instance) {
    Json flat = {0};
    if (instance->object->is_flat) {
        /* The small providers have dropped their oldest migrations, so rows stand in for those. */
        if (predates_schema(instance) && is_for_strict_provider(instance)) {
            instance->schema_version =
                fact_of(&FACTS_SCHEMA_VERSIONS, instance->resource->old_type);
        }
        flat = flat_attributes(instance->conversion->scratch, instance->object);
        instance->attributes = nested_attributes(instance, flat);
    }
    if (!view_is_object(instance->attributes)) {
        return flat;
    }
    fill_timeouts(instance);
    edit_attributes(instance);
    return (Json){0};
}

/* Those such as "status" and "private", which the conversion does not touch. */
static void copy_other_members(Buffer *entry, Json stored) {
    FOR_JSON (member, stored) {
        Str key = view_text(entry->arena, member.key);
        bool is_made_anew = str_among(key, "schema_version attributes attributes_flat "
                                           "sensitive_attributes depends_on dependencies");
        if (!is_made_anew && !view_is_absent(member.value)) {
            add_member(entry, key, member.value);
        }
    }
}

Json convert_object(Conversion *conversion, const Resource *resource, const StateObject *object,
                    size_t number) {
    Arena *arena = conversion->scratch;
    Json stored = object->entry;
    if (conversion->state->format == 3) {
        stored = entry_from_format_3(arena, object, number);
    }
    SchemaSubject subject = resource->is_data ? SCHEMA_DATA : SCHEMA_RESOURCE;
    Instance instance = {.conversion = conversion,
                         .resource = resource,
                         .object = object,
                         .schema = schema_find(conversion->schemas, subject, resource->old_type),
                         .attributes = object->attributes,
                         .schema_version = view_member(stored, "schema_version")};
    Json flat = convert_attributes(&instance);
    Json secrets = view_member(stored, "sensitive_attributes");
    if (object->is_flat || !secrets.size) {
        secrets = sensitive_paths(&instance);
    }

    Buffer entry = open_json(arena, '{');
    if (lacks_index(resource, object)) {
        add_member(&entry, STR("index_key"), STR("0"));
    }
    copy_other_members(&entry, stored);
    add_member(&entry, STR("schema_version"), instance.schema_version);
    add_member(&entry, STR("attributes"), instance.attributes);
    add_member(&entry, STR("attributes_flat"), flat);
    add_member(&entry, STR("sensitive_attributes"), secrets);
    add_member(&entry, STR("dependencies"), dependencies_of(conversion, resource, object));
    return close_json(&entry);
}
