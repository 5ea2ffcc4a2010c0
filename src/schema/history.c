/* Lists a provider's built-in releases in order, and finds schemas in them. */
#include "schema/layout.h"

/* The table has them in the order of their names, where "10.0.0" comes before "2.70.0". */
static void insert_in_order(SchemaHistory *history, SchemaRelease release) {
    size_t place = history->count++;
    while (place > 0 && history->releases[place - 1].version > release.version) {
        history->releases[place] = history->releases[place - 1];
        place--;
    }
    history->releases[place] = release;
}

SchemaHistory schema_history_among(const Schema *providers, Str provider) {
    const Schema *releases = schema_field(providers, provider);
    SchemaHistory history = {0};
    for (size_t i = 0; i < schema_field_count(releases) && i < MOST_RELEASES; i++) {
        const Schema *release = schema_field_at(releases, i);
        insert_in_order(&history, (SchemaRelease){version_of(schema_name(release)), release});
    }
    return history;
}

SchemaHistory schema_history(Str provider) {
    return schema_history_among(schema_builtin_providers(), provider);
}

SchemaRelease newest_release(Str provider) {
    SchemaHistory history = schema_history(provider);
    return history.releases[history.count ? history.count - 1 : 0];
}

Str provider_of_subject(SchemaSubject subject, Str name) {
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

const Schema *schemas_in_release(SchemaRelease release, SchemaSubject subject) {
    return schema_field(release.subjects, str_of(schema_subject_words[subject]));
}

const Schema *schema_in_release(SchemaRelease release, SchemaSubject subject, Str name) {
    return schema_field(schemas_in_release(release, subject), name);
}

const Schema *schema_in_newest(SchemaSubject subject, Str name) {
    return schema_in_release(newest_release(provider_of_subject(subject, name)), subject, name);
}
