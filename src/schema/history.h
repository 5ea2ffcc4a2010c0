/* The built-in releases of a provider. For those that --to latest covers, they are the one that
 * Terraform 0.11 ran, a late one of each major since, and the newest. */
#ifndef SCHEMA_HISTORY_H
#define SCHEMA_HISTORY_H

#include "schema/schema.h"
#include "schema/version.h"

enum { MOST_RELEASES = 8 };

typedef struct SchemaRelease {
    Version version;
    const Schema *subjects;
} SchemaRelease;

/* The oldest comes first. For an unknown provider, that is an empty release. */
typedef struct SchemaHistory {
    SchemaRelease releases[MOST_RELEASES];
    size_t count;
} SchemaHistory;

SchemaHistory schema_history(Str provider);
SchemaRelease newest_release(Str provider);

/* "aws" for the resource aws_instance, and "terraform" for a backend or a provisioner. */
Str provider_of_subject(SchemaSubject subject, Str name);
/* An object whose fields are the release's resources, or its data sources, and so on. */
const Schema *schemas_in_release(SchemaRelease release, SchemaSubject subject);
/* These give an object, or NULL if the release has none of that name. */
const Schema *schema_in_release(SchemaRelease release, SchemaSubject subject, Str name);
const Schema *schema_in_newest(SchemaSubject subject, Str name);

#endif
