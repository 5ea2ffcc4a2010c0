/* Finds a schema by its name: among those that the user gave, else in the built-in release of its
 * provider that is in force. */
#include "schema/layout.h"
#include "schema/version.h"

/* A chain, with the last addition first. A link holds one --schema, or one choice of release. */
struct SchemaSet {
    const Schema *subjects; /* the roots of a --schema; NULL for a choice */
    Str provider;           /* empty for all of them */
    Version latest;         /* the latest release that will do */
    const SchemaSet *earlier;
};

static SchemaSet *new_link(Arena *arena, SchemaSet link) {
    SchemaSet *set = ARENA_NEW(arena, SchemaSet);
    *set = link;
    return set;
}

Str schema_set_add(Arena *arena, SchemaSet **set, Str json) {
    SchemaTable table = {0};
    Str problem = schema_read_json(arena, json, &table);
    if (problem.size == 0) {
        *set = new_link(arena, (SchemaSet){.subjects = table.nodes, .earlier = *set});
    }
    return problem;
}

const SchemaSet *schema_set_at_release(Arena *arena, const SchemaSet *set, Str provider,
                                       Str release) {
    return new_link(
        arena, (SchemaSet){.provider = provider, .latest = version_of(release), .earlier = set});
}

const SchemaSet *schema_set_at_newest(Arena *arena, const SchemaSet *set) {
    return new_link(arena, (SchemaSet){.latest = NO_UPPER_BOUND, .earlier = set});
}

/* The last choice that covers the provider, or NULL. */
static const SchemaSet *choice_for(const SchemaSet *set, Str provider) {
    for (; set; set = set->earlier) {
        if (!set->subjects && (!set->provider.size || str_equal(set->provider, provider))) {
            return set;
        }
    }
    return NULL;
}

static Version version_of_release(const Schema *release) {
    return version_of(schema_name(release));
}

static const Schema *release_in_force(const Schema *provider, const SchemaSet *set) {
    const Schema *oldest = schema_field_at(provider, 0);
    if (schema_field_count(provider) <= 1) {
        return oldest;
    }
    const SchemaSet *choice = choice_for(set, schema_name(provider));
    const Schema *newest_allowed = NULL;
    /* They are in the order of their names, where "10.0.0" comes before "2.70.0". */
    for (size_t i = 0; i < schema_field_count(provider); i++) {
        const Schema *release = schema_field_at(provider, i);
        Version version = version_of_release(release);
        if (version < version_of_release(oldest)) {
            oldest = release;
        }
        bool is_allowed = choice && version <= choice->latest;
        if (is_allowed && (!newest_allowed || version > version_of_release(newest_allowed))) {
            newest_allowed = release;
        }
    }
    return newest_allowed ? newest_allowed : oldest;
}

static Str provider_of(SchemaSubject subject, Str name) {
    switch (subject) {
    case SCHEMA_PROVIDER:
        return name;
    case SCHEMA_RESOURCE:
    case SCHEMA_DATA:
        return provider_of_type(name);
    default:
        return STR("terraform");
    }
}

const Schema *schema_find_among(const Schema *providers, const SchemaSet *set,
                                SchemaSubject subject, Str name) {
    for (const SchemaSet *link = set; link; link = link->earlier) {
        const Schema *given = link->subjects ? schema_field(&link->subjects[subject], name) : NULL;
        if (given) {
            return given;
        }
    }
    const Schema *provider = schema_field(providers, provider_of(subject, name));
    const Schema *release = release_in_force(provider, set);
    return schema_field(schema_field(release, str_of(schema_subject_words[subject])), name);
}

const Schema *schema_find(const SchemaSet *set, SchemaSubject subject, Str name) {
    return schema_find_among(schema_builtin_providers(), set, subject, name);
}
