/* Names, types and nesting of what providers, provisioners and backends accept. */
#ifndef SCHEMA_SCHEMA_H
#define SCHEMA_SCHEMA_H

#include "base/str.h"

typedef enum SchemaSubject {
    SCHEMA_PROVIDER,    /* "aws" */
    SCHEMA_RESOURCE,    /* "aws_instance" */
    SCHEMA_DATA,        /* "aws_ami", "terraform_remote_state" */
    SCHEMA_PROVISIONER, /* "remote-exec" */
    SCHEMA_BACKEND,     /* "s3" */
    SCHEMA_CORE         /* "connection" */
} SchemaSubject;

typedef enum SchemaKind {
    SCHEMA_ANY,
    SCHEMA_STRING,
    SCHEMA_NUMBER,
    SCHEMA_BOOL,
    SCHEMA_LIST, /* these three have an item */
    SCHEMA_SET,
    SCHEMA_MAP,
    SCHEMA_OBJECT /* has fields */
} SchemaKind;

typedef enum SchemaFlag {
    /* Written as a nested block: an object, or a collection of objects. A collection of objects
     * without this flag is an attribute, which Terraform lets one write as blocks too. */
    SCHEMA_BLOCK = 1,
    SCHEMA_REQUIRED = 2,
    /* Only the provider sets it. */
    SCHEMA_READ_ONLY = 4,
    /* A list or set of blocks that holds one at most. */
    SCHEMA_AT_MOST_ONE = 8,
    /* An attribute of a recent provider that holds objects, yet cannot be written as blocks. */
    SCHEMA_NEVER_BLOCK = 16,
    /* A secret, which Terraform 1.x follows into whatever is made from it. */
    SCHEMA_SENSITIVE = 32
} SchemaFlag;

/* A type, with a name and flags if it is a field of an object. */
typedef struct Schema Schema;

/* The schemas in force: those given with --schema, which take precedence, and the oldest built-in
 * release of each provider. NULL is a set too, with nothing added. history.h has later releases. */
typedef struct SchemaSet SchemaSet;

/* Adds the output of `terraform providers schema -json` to `*set`, which may start as NULL.
 * Returns an empty text, or what is wrong with `json`. */
Str schema_set_add(Arena *arena, SchemaSet **set, Str json);

/* The provider that the type of a resource implies: "aws" for "aws_instance". */
static inline Str provider_of_type(Str type) {
    return str_cut(&type, '_');
}

/* An object, or NULL if the name is unknown. */
const Schema *schema_find(const SchemaSet *set, SchemaSubject subject, Str name);

/* Each of these takes NULL as an unknown schema: SCHEMA_ANY, with no flags, item or fields. */
SchemaKind schema_kind(const Schema *schema);
bool schema_has(const Schema *schema, SchemaFlag flag);
Str schema_name(const Schema *schema);
const Schema *schema_item(const Schema *collection);
const Schema *schema_field(const Schema *object, Str name);
/* Fields are in the order of their names. */
size_t schema_field_count(const Schema *object);
const Schema *schema_field_at(const Schema *object, size_t index);
/* The schema of one block, given that of its argument; NULL if it does not hold objects. */
const Schema *block_schema(const Schema *field);

/* The field at a path such as "condition.host_header.values", which leads through blocks. */
const Schema *schema_at_path(const Schema *object, Str path);

/* A string, a number or a bool. */
static inline bool schema_is_scalar(const Schema *schema) {
    SchemaKind kind = schema_kind(schema);
    return kind == SCHEMA_STRING || kind == SCHEMA_NUMBER || kind == SCHEMA_BOOL;
}

/* A collection or an object. */
static inline bool schema_has_parts(const Schema *schema) {
    return schema_kind(schema) != SCHEMA_ANY && !schema_is_scalar(schema);
}

#endif
