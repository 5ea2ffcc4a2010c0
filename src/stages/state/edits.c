/* The changes that an object needs for the release of its provider that the code now asks for. Most
 * are rows in src/schema/migrations. Each looks at what is there, so none is made twice. */
#include "stages/state/origins.h"

#include "rewrite/questions.h"
#include "schema/facts.h"
#include "schema/migration.h"
#include "stages/to_1/provider_needs.h"

/* The first release of each small provider that tells an empty value from none. */
static const struct {
    const char *provider;
    const char *release;
} TELLS_EMPTY_FROM_NULL[] = {{"archive", "2.3"}, {"cloudinit", "2.3"}, {"local", "2.3"},
                             {"null", "3.2"},    {"random", "3.4"},    {"time", "0.9"},
                             {"tls", "4.0"}};

/* --to latest leaves a lower bound in the code, which a later --to 1 must follow too. */
static bool has_reached(const Instance *instance, Version release) {
    const Conversion *conversion = instance->conversion;
    Str provider = provider_of_type(instance->resource->new_type);
    Module *root = conversion->root->code;
    if (conversion->to_latest && provider_has_migrations(provider)) {
        return true;
    }
    return root && tree_range(root, provider).low >= release;
}

bool is_for_strict_provider(const Instance *instance) {
    Str provider = provider_of_type(instance->resource->new_type);
    for (size_t i = 0; i < COUNT_OF(TELLS_EMPTY_FROM_NULL); i++) {
        if (str_is(provider, TELLS_EMPTY_FROM_NULL[i].provider)) {
            Version release = version_of(str_of(TELLS_EMPTY_FROM_NULL[i].release));
            return instance->conversion->to_latest || has_reached(instance, release);
        }
    }
    return false;
}

/* Rows */

static bool is_blank(Json value) {
    return view_is_absent(value) || is_empty_json(value);
}

/* `name` is the last of the row's path. */
static Json edit_member(Arena *arena, Json object, Str name, const Migration *row) {
    Json value = member_named(arena, object, name);
    if (row->verb == VERB_FILL) {
        return is_blank(value) ? with_member(arena, object, name, row->formula) : object;
    }
    if (row->verb == VERB_MOVE && !view_is_absent(value)) {
        Str target = str_without_start(row->words, str_without_end(row->path, name));
        if (is_blank(member_named(arena, object, target))) {
            object = with_member(arena, object, target, value);
        }
    }
    return with_member(arena, object, name, (Json){0});
}

/* A path passes through every item of a list of blocks. */
static Json edit_at(Arena *arena, Json value, Str path, const Migration *row) {
    if (view_is_array(value)) {
        Buffer edited = open_json(arena, '[');
        FOR_JSON (item, value) {
            add_element(&edited, edit_at(arena, item.value, path, row));
        }
        return close_json(&edited);
    }
    if (!view_is_object(value)) {
        return value;
    }
    Str name = str_cut(&path, '.');
    if (!path.size) {
        return edit_member(arena, value, name, row);
    }
    Json inner = edit_at(arena, member_named(arena, value, name), path, row);
    return with_member(arena, value, name, inner);
}

/* A row that is only applied on request may have left the code as it was. */
static bool code_has_followed(const Instance *instance, const Migration *row) {
    const Resource *resource = instance->resource;
    bool is_optional = (row->flags & (MIGRATION_DEPRECATED | MIGRATION_ON_REQUEST)) != 0;
    if (is_optional && (!resource->symbol || argument_of(resource, row->path))) {
        return false;
    }
    return has_reached(instance, row->release);
}

/* Azure spells a type as it likes in the ids that it returns, and the provider has become strict.
 * The names before "/providers/" are the user's. */
static void correct_case_in_id(Instance *instance, Str words) {
    Arena *arena = instance->conversion->scratch;
    Str id = view_text(arena, view_member(instance->attributes, "id"));
    size_t start = str_find(id, STR("/providers/"));
    if (start == STR_NOT_FOUND) {
        return;
    }
    Buffer corrected = buffer_new(arena, 0);
    buffer_add(&corrected, str_slice(id, 0, start));
    for (Str rest = str_from(id, start + 1); rest.size;) {
        Str segment = str_cut(&rest, '/');
        Str word = rightly_cased(segment, words);
        buffer_add(&corrected, STR("/"));
        buffer_add(&corrected, word.size ? word : segment);
    }
    Json value = quote_json(arena, buffer_text(&corrected));
    instance->attributes = with_member(arena, instance->attributes, STR("id"), value);
}

/* A setting that exists only in Terraform, such as deletion_protection, is not read from the cloud.
 * Unless the state has the value that the code now spells out, the first plan updates it. */
static void store_default(Instance *instance, const Migration *row) {
    Arena *arena = instance->conversion->scratch;
    const Resource *resource = instance->resource;
    const Node *value = resource->symbol ? argument_of(resource, row->path) : NULL;
    if (!value || !is_literal(value) ||
        !view_is_absent(member_named(arena, instance->attributes, row->path))) {
        return;
    }
    Json json = value->kind == NODE_STRING ? quote_json(arena, value->text) : value->text;
    if (str_equal(json, row->formula)) {
        instance->attributes = with_member(arena, instance->attributes, row->path, json);
    }
}

static void apply_rows(Instance *instance, Str type) {
    Arena *arena = instance->conversion->scratch;
    Migrations rows = migrations_of(arena, SCHEMA_RESOURCE, type);
    FOR_VECTOR (row, rows) {
        bool moves_or_drops = row->verb == VERB_MOVE || row->verb == VERB_DROP;
        bool is_for_state =
            row->verb == VERB_FILL || (moves_or_drops && (row->flags & MIGRATION_STATE));
        if (is_for_state && code_has_followed(instance, row)) {
            instance->attributes = edit_at(arena, instance->attributes, row->path, row);
        }
        if (row->verb == VERB_DEFAULT && code_has_followed(instance, row)) {
            store_default(instance, row);
        }
        if (row->verb == VERB_STAMP && code_has_followed(instance, row) &&
            version_of(instance->schema_version) < version_of(row->formula)) {
            instance->schema_version = row->formula;
        }
        if (row->verb == VERB_CASE && str_is(row->path, "id") && code_has_followed(instance, row)) {
            correct_case_in_id(instance, row->words);
        }
        if ((row->flags & MIGRATION_RENUMBERED) &&
            str_equal(instance->resource->new_type, row->words)) {
            instance->schema_version = STR("0");
        }
    }
}

/* What rows cannot say */

/* The old provider skipped a use that it did not know, and today's refuses it in the code. */
static void drop_unknown_uses(Instance *instance) {
    Arena *arena = instance->conversion->scratch;
    Json uses = view_member(instance->attributes, "allowed_uses");
    if (!view_is_array(uses)) {
        return;
    }
    Buffer known = open_json(arena, '[');
    FOR_JSON (use, uses) {
        if (facts_list(&FACTS_CERTIFICATE_USES, view_text(arena, use.value))) {
            add_element(&known, use.value);
        }
    }
    instance->attributes =
        with_member(arena, instance->attributes, STR("allowed_uses"), close_json(&known));
}

/* No provider upgrades a data source's object, and Terraform cannot decode one with an attribute
 * that is gone. The next plan reads it again. */
static void keep_what_is_still_read(Instance *instance) {
    Arena *arena = instance->conversion->scratch;
    Str type = instance->resource->new_type;
    const Schema *newest = schema_in_newest(SCHEMA_DATA, type);
    if (!newest || newest == instance->schema ||
        !has_reached(instance, newest_release(provider_of_type(type)).version)) {
        return;
    }
    Buffer kept = open_json(arena, '{');
    FOR_JSON (member, instance->attributes) {
        Str name = view_text(arena, member.key);
        const Schema *field = schema_field(newest, name);
        bool is_alike = schema_kind(field) == schema_kind(schema_field(instance->schema, name));
        if (field && is_alike && !block_schema(field)) {
            add_member(&kept, name, member.value);
        }
    }
    instance->attributes = close_json(&kept);
}

void edit_attributes(Instance *instance) {
    const Resource *resource = instance->resource;
    if (resource->is_data) {
        if (instance->object->is_flat) {
            keep_what_is_still_read(instance);
        }
        return;
    }
    apply_rows(instance, resource->old_type);
    if (!str_equal(resource->new_type, resource->old_type)) {
        apply_rows(instance, resource->new_type);
    }
    if (is_for_strict_provider(instance)) {
        settle_empty_values(instance);
        restore_pems(instance);
        drop_unknown_uses(instance);
    }
}
