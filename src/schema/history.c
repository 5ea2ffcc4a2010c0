/* Lists a provider's built-in releases in order, and finds schemas in them. */
#include "schema/layout.h"

#include <pthread.h>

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

/* For each built-in provider, in the order of the table. Nearly every block asks for one. */
static SchemaHistory *histories;

static void list_histories(void) {
    static Arena arena; /* lasts as long as the program */
    const Schema *providers = schema_builtin_providers();
    histories = ARENA_ARRAY(&arena, SchemaHistory, schema_field_count(providers));
    for (size_t i = 0; i < schema_field_count(providers); i++) {
        histories[i] = schema_history_among(providers, schema_name(schema_field_at(providers, i)));
    }
}

SchemaHistory schema_history(Str provider) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    const Schema *providers = schema_builtin_providers();
    const Schema *found = schema_field(providers, provider);
    if (!found) {
        return (SchemaHistory){0};
    }
    pthread_once(&once, list_histories);
    return histories[found - schema_field_at(providers, 0)];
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
