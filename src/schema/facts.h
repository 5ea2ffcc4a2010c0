/* What is known of providers beyond their schemas. The build compiles each
 * src/schema/facts/NAME.txt into a constant table, FACTS_NAME, and the file's first lines say what
 * it means.
 *
 * A row is a line: a key, then spaces and a value if it has one. A line that starts with # is a
 * comment. */
#ifndef SCHEMA_FACTS_H
#define SCHEMA_FACTS_H

#include "base/str.h"

#include <stdint.h>

/* Where a row's key is in the text. Its value follows, and each ends in NUL. */
typedef struct FactRow {
    uint32_t start;
    uint32_t key_size;
} FactRow;

typedef struct Facts {
    size_t count;
    const FactRow *rows; /* in the order of their keys */
    const char *text;
} Facts;

extern const Facts FACTS_CERTIFICATE_USES;
extern const Facts FACTS_CONNECTION_HOSTS;
extern const Facts FACTS_DERIVED_ATTRIBUTES;
extern const Facts FACTS_FIRST_FOR_0_12;
extern const Facts FACTS_FLAGS_IN_MAPS;
extern const Facts FACTS_KEPT_BY_HASHICORP;
extern const Facts FACTS_LAST_FOR_0_11;
extern const Facts FACTS_MIGRATED_PROVIDERS;
extern const Facts FACTS_MIGRATIONS; /* compiled from src/schema/migrations; see migration.h */
extern const Facts FACTS_REPLACING_ARGUMENTS;
extern const Facts FACTS_RESHAPED_ARGUMENTS;
extern const Facts FACTS_RESHAPED_PROVIDERS;
extern const Facts FACTS_SCHEMA_VERSIONS;
extern const Facts FACTS_SOURCES;
extern const Facts FACTS_STABLE_PROVIDERS;
extern const Facts FACTS_STATE_ADDRESSES;
extern const Facts FACTS_STRING_FLAGS;

/* The key's value, or NULL if it has no row. */
const char *fact_text(const Facts *facts, Str key);
/* The same, but empty if it has no row. */
Str fact_of(const Facts *facts, Str key);

static inline bool facts_list(const Facts *facts, Str key) {
    return fact_text(facts, key) != NULL;
}

/* The registry address of a provider of the 0.12 era; empty if unknown. */
Str known_source(Str provider);
/* Whether 0.13 and later can install it under the address that its bare name implies. */
bool has_implied_source(Str provider);

/* What is not known is empty. */
typedef struct ProviderReleases {
    const char *first_for_0_12; /* "2.7.0" */
    const char *last_for_0_11;  /* a constraint for the last major that 0.11 could run: "~> 2.70" */
} ProviderReleases;

ProviderReleases schema_releases(Str provider);
/* The first release of a provider that works with Terraform 0.12, as "2.7.0"; empty if unknown. */
Str schema_first_release_for_0_12(Str provider);

#endif
