/* Looks facts up in their tables. */
#include "schema/facts.h"

#include "schema/layout.h"

const char *fact_text(const Facts *facts, Str key) {
    size_t low = 0;
    size_t high = facts->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        Str listed = {facts->text + facts->rows[middle].start, facts->rows[middle].key_size};
        int order = compare_names(key, listed);
        if (order == 0) {
            return listed.data + listed.size + 1;
        }
        if (order < 0) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return NULL;
}

Str fact_of(const Facts *facts, Str key) {
    const char *value = fact_text(facts, key);
    return value ? str_of(value) : STR("");
}

Str known_source(Str provider) {
    return fact_of(&FACTS_SOURCES, provider);
}

bool has_implied_source(Str provider) {
    return str_starts(known_source(provider), STR("hashicorp/")) ||
           facts_list(&FACTS_KEPT_BY_HASHICORP, provider);
}

ProviderReleases schema_releases(Str provider) {
    return (ProviderReleases){.first_for_0_12 = fact_of(&FACTS_FIRST_FOR_0_12, provider).data,
                              .last_for_0_11 = fact_of(&FACTS_LAST_FOR_0_11, provider).data};
}

Str schema_first_release_for_0_12(Str provider) {
    return fact_of(&FACTS_FIRST_FOR_0_12, provider);
}
