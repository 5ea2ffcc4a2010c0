/* How schemas lie in memory, whether built in or read from JSON. Private to src/schema.
 *
 * A table is an array of nodes followed by their names. It holds distances where one would expect
 * pointers, so the built-in table needs no relocation and costs nothing until it is read. */
#ifndef SCHEMA_LAYOUT_H
#define SCHEMA_LAYOUT_H

#include "base/vector.h"
#include "schema/schema.h"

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

/* The first SCHEMA_SUBJECTS nodes are objects, whose fields are the schemas of each subject. */
typedef struct SchemaTable {
    const Schema *nodes;
    size_t node_count;
    Str names;
} SchemaTable;

/* The nodes of the table that the build compiles from src/schema/data. */
const Schema *schema_builtin_nodes(void);

/* A schema being read. A collection's one child is its item; an object's are its fields. */
typedef struct SchemaDraft {
    Str name;
    SchemaKind kind;
    unsigned flags;
    VECTOR(struct SchemaDraft) children;
} SchemaDraft;

/* The word for each SchemaKind, as in Terraform's type constraints. */
extern const char schema_kind_words[SCHEMA_OBJECT + 1][sizeof "string"];
bool schema_kind_of_word(Str word, SchemaKind *kind);

static inline bool schema_kind_has_item(SchemaKind kind) {
    return kind == SCHEMA_LIST || kind == SCHEMA_SET || kind == SCHEMA_MAP;
}

/* Lays the drafts out in `arena`, with equal names and equal subtrees stored once.
 * Sorts their fields in place, and of two with one name keeps the fuller. */
SchemaTable schema_pack(Arena *arena, const SchemaDraft subjects[SCHEMA_SUBJECTS]);

/* Lays out the output of `terraform providers schema -json`.
 * Returns an empty text, or what is wrong with `json`. */
Str schema_read_json(Arena *arena, Str json, SchemaTable *table);

#endif
