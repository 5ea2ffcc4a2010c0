/* Spells a schema out through its public interface, so that a test compares one string. */
#ifndef TESTS_SCHEMA_DESCRIBE_H
#define TESTS_SCHEMA_DESCRIBE_H

#include "schema/schema.h"

/* As "block required list of {id: string, port: read-only number}", or "unknown" for NULL. */
const char *schema_describe(Arena *arena, const Schema *schema);

#endif
