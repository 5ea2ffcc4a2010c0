/* How schemas lie in memory, whether built in or read from JSON. Private to src/schema.
 *
 * A table is an array of nodes followed by their names. It holds distances where one would expect
 * pointers, so the built-in table needs no relocation and costs nothing until it is read. */
#ifndef SCHEMA_LAYOUT_H
#define SCHEMA_LAYOUT_H

#include "base/vector.h"
#include "schema/history.h"

#include <stdint.h>

enum { SCHEMA_SUBJECTS = SCHEMA_CORE + 1, SCHEMA_LONGEST_NAME = UINT16_MAX };

struct Schema {
    int32_t name;     /* bytes from this node to its name */
    int32_t children; /* nodes from this node to its item or first field */
    uint32_t child_count;
    uint16_t name_size;
    uint8_t kind;
    uint8_t flags;
};

typedef struct SchemaTable {
    const Schema *nodes;
    size_t node_count;
    Str names;
} SchemaTable;

/* The table that the build compiles from src/schema/data. It is an object of objects, by provider,
 * release, subject and name: aws, 2.70.0, resource, aws_instance. What Terraform itself provides is
 * under the provider "terraform". */
const Schema *schema_builtin_providers(void);
/* schema_history(), with `providers` for that table. */
SchemaHistory schema_history_among(const Schema *providers, Str provider);

/* A schema being read. A collection's one child is its item; an object's are its fields. */
typedef struct SchemaDraft {
    Str name;
    SchemaKind kind;
    unsigned flags;
    VECTOR(struct SchemaDraft) children;
} SchemaDraft;

/* The word for each SchemaKind, as in Terraform's type constraints. */
extern const char schema_kind_words[SCHEMA_OBJECT + 1][sizeof "string"];
/* The word for each SchemaSubject. */
extern const char schema_subject_words[SCHEMA_SUBJECTS][sizeof "provisioner"];
bool schema_kind_of_word(Str word, SchemaKind *kind);

/* As str_compare(), but names differ within a few bytes, which is sooner than a call is made. */
static inline int compare_names(Str a, Str b) {
    size_t shared = smaller_size(a.size, b.size);
    for (size_t i = 0; i < shared; i++) {
        if (a.data[i] != b.data[i]) {
            return (unsigned char)a.data[i] - (unsigned char)b.data[i];
        }
    }
    return (int)(a.size > shared) - (int)(b.size > shared);
}

static inline bool schema_kind_has_item(SchemaKind kind) {
    return kind == SCHEMA_LIST || kind == SCHEMA_SET || kind == SCHEMA_MAP;
}

/* Lays the drafts out in `arena`, with equal names and equal subtrees stored once. They become
 * objects, and the table's first nodes. Sorts their fields in place, and of two with one name keeps
 * the fuller. */
SchemaTable schema_pack(Arena *arena, const SchemaDraft *roots, size_t count);

/* Lays out the output of `terraform providers schema -json`, with a root for each subject.
 * Returns an empty text, or what is wrong with `json`. */
Str schema_read_json(Arena *arena, Str json, SchemaTable *table);

#endif
