/* What the parts of the verb `split` share. It makes an argument a resource of its own. */
#ifndef STAGES_PROVIDERS_SPLIT_H
#define STAGES_PROVIDERS_SPLIT_H

#include "stages/providers/split_keys.h"
#include "stages/providers/split_links.h"
#include "stages/providers/verbs.h"

/* The name that keeps a place in an id for the item of a list. */
#define ITEM_IN_ID "_item"

/* One new resource on its way. Until it is given instances, its expressions are in the old
 * resource's terms: they read that one's count.index or each. */
typedef struct Split {
    Work work;
    const Symbol *origin; /* the old resource */
    Node *body;           /* that which holds the argument */
    Nodes arguments;      /* the attribute, or each block of that name; then their companions */
    Str name;
    Node *block;     /* the new resource */
    Node *condition; /* under which the argument is set */
    Node *item;      /* the attribute whose list gives an instance for each item, or NULL */
    Node *id;        /* to import it by */
} Split;

/* split_resource.c */

/* What the names in the row's formulas stand for. */
Setting setting_of_split(const Split *split);
/* Empty if every choice is taken. */
Str free_split_name(const Split *split, size_t position);
/* Whether the new type's rows would leave no TODO. */
bool can_be_reshaped(const Split *split);
void add_split_resource(Split *split, Made *made);
/* For an old resource that itself becomes the new one. */
void repeat_in_place(Split *split);

/* split_presence.c */

/* The condition under which an attribute's value, or one of some blocks, counts as set. */
Node *presence_of_argument(Rewrite *rw, const Migration *row, Nodes arguments);
/* Takes from an argument the tests that its presence makes idle. Returns what stands for it. */
Node *assume_present(Rewrite *rw, Node *argument, const Schema *schema);

/* split_instances.c */

/* aws_s3_bucket.logs[count.index] */
Node *instance_of(Rewrite *rw, const Node *resource);
/* Gives the new resource its count or for_each, and puts it and its id in those terms. */
void give_instances(Split *split);
/* An import block for every instance. */
Node *import_block_for(Split *split);

/* split_reads.c */

/* Has the reads that the row names go to the new resource, once the module is done. */
void redirect_reads_later(const Split *split);

#endif
