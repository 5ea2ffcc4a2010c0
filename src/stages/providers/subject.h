/* A resource, a data source or a provider block, with the rows that its type has. */
#ifndef STAGES_PROVIDERS_SUBJECT_H
#define STAGES_PROVIDERS_SUBJECT_H

#include "rewrite/rule.h"
#include "schema/migration.h"

typedef struct Subject {
    SchemaSubject kind;
    Str type;
    Str provider; /* "aws", "google-beta" */
    Migrations rows;
    const Migration *renaming; /* the row that gives it another type, or NULL */
    StrVector type_conditions; /* a block that meets one has another type */
    const Schema *newest;      /* of the type that it ends with; NULL if that is gone */
    VersionRange was_on;       /* the releases of its provider that may have run the module */
    bool *trial_needs_todo;    /* while rows are only tried out, this is set in place of a TODO */
} Subject;

/* False for a block of another kind, and for one whose provider stays as it is. `module` is the one
 * whose code is to change, which for a read need not be the one that holds the block. */
bool subject_of(const Module *module, const Node *block, Subject *subject);
/* "aws" for the provider that the module calls so, if --to latest takes it on; else empty. */
Str migrated_provider(const Module *module, Str local_name);

/* For a resource, a data source or a provider block. */
SchemaSubject kind_of_block(const Node *block);
Str title_of_block(Arena *arena, const Node *block);

/* The schemas are those of google, and lack what only google-beta has. */
bool is_on_beta(const Subject *subject);
/* Whether the module asks for a release after the newest that is built in. */
bool is_past_newest(const Subject *subject);
/* Whether any built-in release has the path. */
bool was_ever_known(const Subject *subject, Str path);
/* For a path that the newest release lacks. It may be from google-beta, or from a later release. */
bool is_surely_refused(const Subject *subject, Str path);

/* Whether a row's change is still ahead of the code. */
typedef enum Bearing { ROW_PAST, ROW_DUE, ROW_IN_DOUBT } Bearing;

Bearing bearing_of(const Subject *subject, const Migration *row);
/* Going by the release alone. */
Bearing bearing_of_release(const Subject *subject, Version release);

#define SEE_THE_GUIDE "The provider's upgrade guides say what takes its place."

/* TODOs. `change` goes on from "the aws provider 5.0 ", and the row's advice replaces `remedy`. */
void tell_of_change(Rewrite *rw, const Subject *subject, const Migration *row, const Node *node,
                    Str change, const char *remedy);
/* For a row in doubt. `edit` goes on from "If an earlier one last applied it, ". */
void tell_of_doubt(Rewrite *rw, const Subject *subject, const Migration *row, const Node *node,
                   Str edit);
/* For a change that the state must follow. It says nothing if --state gives the states. */
void ask_for_state_change(Rewrite *rw, const Subject *subject, const Node *node);
/* Likewise, where the provider would do other harm than to create the resource again. */
void ask_for_state(Rewrite *rw, const Subject *subject, const Node *node, const char *harm);
/* "5.0", "6.46" */
Str release_name(Arena *arena, Version release);

#endif
