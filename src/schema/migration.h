/* What each release of a provider changed, and how code follows it. The rows are in
 * src/schema/migrations, whose README.md says how to write one. */
#ifndef SCHEMA_MIGRATION_H
#define SCHEMA_MIGRATION_H

#include "base/vector.h"
#include "schema/history.h"

typedef enum Verb {
    VERB_MOVE,
    VERB_VALUE,
    VERB_DEFAULT,
    VERB_BLANK,
    VERB_SETTLE,
    VERB_CASE,
    VERB_IGNORE,
    VERB_ONLY,
    VERB_DROP,
    VERB_GONE,
    VERB_TODO,
    VERB_WARN,
    VERB_READS,
    VERB_TYPE,
    VERB_SPLIT,
    VERB_REPEAT,
    VERB_FILL,  /* for the state alone: its formula is JSON, stored in place of a blank */
    VERB_STAMP, /* likewise: its formula is the least schema version that an object is given */
    VERB_UNKNOWN
} Verb;

typedef enum MigrationFlag {
    MIGRATION_DEPRECATED = 1, /* the old form still works, and means the same on every release */
    MIGRATION_HARMLESS = 2,   /* the new form is right for code of any release */
    MIGRATION_ON_REQUEST = 4, /* only with --replace-deprecated */
    MIGRATION_STATE = 8,      /* the state must change with the code */
    MIGRATION_MOVED = 16,     /* the provider takes a moved block from the old type */
    MIGRATION_BETA = 32,      /* only with a provider such as google-beta */
    MIGRATION_UNLESS_BETA = 64,
    MIGRATION_EACH = 128,      /* a split makes an instance for each item, by its position */
    MIGRATION_KEYED = 256,     /* likewise, by its value */
    MIGRATION_RENUMBERED = 512 /* the new type counts its schema versions from 0 */
} MigrationFlag;

/* 5.0 move vpc domain = old ? "vpc" : null | if CONDITION | FLAG | Advice for a TODO. */
typedef struct Migration {
    Version release;
    Version since; /* the release that brought the old behaviour; 0 if it was always there */
    Verb verb;
    unsigned flags;
    Str path;  /* "condition.values"; empty for the whole resource */
    Str words; /* what follows the path, such as where it moves to. For a type, the new name. */
    Str formula;
    Str condition;
    Str exceptions; /* the arguments in which a read may stay as it is */
    Str advice;
    /* For a split */
    Str id;         /* a formula for the id to import by */
    Str companions; /* other arguments that go to the new resource */
    Str after;      /* the type of an earlier split, whose resource must be made first */
    Str reads;      /* the attributes that are now read from it */
} Migration;

typedef VECTOR(Migration) Migrations;

/* Whether --to latest takes the provider to its newest release. */
bool provider_has_migrations(Str provider);
/* The rows for a provider block, a resource or a data source, in the order in which they apply. */
Migrations migrations_of(Arena *arena, SchemaSubject subject, Str name);
/* The rows under [split.TYPE], which reshape what a split has moved to a resource of that type. */
Migrations migrations_after_split(Arena *arena, Str type);
/* The two parts of a split's TYPE.ARGUMENT. The second is empty if the argument keeps its name. */
Str type_split_off(const Migration *row);
Str argument_split_off(const Migration *row);
/* The types that a resource may have been given, in the code and by a change to the state. */
StrVector types_renamed_in_state(Arena *arena, Str type);
/* Adds the rows that a line stands for. One with a mistake has VERB_UNKNOWN. */
void migrations_add_line(Arena *arena, Migrations *rows, Str line);

/* The one of `words` that `text` is in another case; empty if there is none. */
Str rightly_cased(Str text, Str words);

/* "aws_eip", "data.aws_ami" or "provider.aws", as the rows' headings have it. */
Str subject_title(Arena *arena, SchemaSubject subject, Str name);

/* Whether the row only renames, so that reads can follow it. */
static inline bool migration_is_plain_move(const Migration *row) {
    return row->verb == VERB_MOVE && !row->formula.size && !row->condition.size;
}

/* Whether `path` is `start`, or leads on from it, as "sku.name" does from "sku". */
static inline bool path_starts_with(Str path, Str start) {
    bool ends_at_name = path.size == start.size || !start.size ||
                        (path.size > start.size && path.data[start.size] == '.');
    return ends_at_name && str_starts(path, start);
}

#endif
