/* An expression that reads an attribute of a resource, and the ways in which it can be changed. */
#ifndef STAGES_PROVIDERS_READ_H
#define STAGES_PROVIDERS_READ_H

#include "analyze/trace.h"
#include "stages/providers/formula.h"
#include "stages/providers/subject.h"

/* In local.db.timeouts.create, where local.db is an aws_db_instance, the path is timeouts.create.
 * Had the local been aws_db_instance.main.timeouts, the first step would be in another read. */
typedef struct Read {
    Symbol *value;  /* the attribute that it stands in */
    Node *resource; /* the block whose attribute it reads; NULL if that may be one of several */
    Subject subject;
    Str path;
    /* For each name of the path, a step or the key of a lookup(); NULL if another read has it. */
    Node *steps[LONGEST_TRACE];
    bool is_uncertain; /* it may read something else */
    bool has_todo;
} Read;

/* Puts a formula in the place of all that ends with `step`. In a splat, it applies to each item. */
bool rewrite_read(Rewrite *rw, const Read *read, Node *step, Str formula);
/* Follows a move of the start of the path. False if that would take more than this read. */
bool redirect_read(Rewrite *rw, Read *read, const Migration *row);
/* Follows a list that became a set, an object that became a list, and the reverse of each. */
void fit_read_to_kinds(Rewrite *rw, Read *read);
/* How many names before `step` there is a set whose item is picked by its place; 0 if there is
 * none. The pick gets a TODO. */
size_t distance_to_picked_set(Rewrite *rw, const Read *read, const Node *step);

#endif
