/* Changes to the steps of a reference, such as .id and [0]. A step carries the type of what it
 * applies to, and these keep that true. Each records a change. */
#ifndef REWRITE_STEPS_H
#define REWRITE_STEPS_H

#include "rewrite/rule.h"

/* Makes a field of a step, be it a field or an index: ["name"] becomes .name. */
void set_field(Rewrite *rw, Node *step, Str name);
/* Inserts a field that holds values of any type: net.vpc_id becomes net.outputs.vpc_id. */
void insert_field_before(Rewrite *rw, Node *step, Str name);
/* For a step that applies to a list: disk.size becomes disk.0.size. */
void pick_first_item_before(Rewrite *rw, Node *step);
/* aws_instance.web.id becomes aws_instance.web[0].id. */
void pick_first_instance(Rewrite *rw, Node *reference);
/* aws_instance.web[*].id becomes aws_instance.web[key].id. */
void pick_from_splat(Rewrite *rw, Node *reference, Node *key);
/* For a resource without a count: aws_instance.web[*].id becomes [aws_instance.web.id]. */
void replace_splat_with_list(Rewrite *rw, Node *reference, Node *splat);
/* aws_instance.web[count.index].id becomes self.id. */
void refer_to_self(Rewrite *rw, Node *reference);
/* var.debug becomes local.debug_text. */
void refer_to_local(Rewrite *rw, Node *reference, const Symbol *local);
/* Makes an expression of all that comes before a step, so that a call can be put around it, and
 * returns that expression. This alone changes nothing that is printed. */
Node *split_before(Rewrite *rw, Node *step);
/* Turns a splat into a for, by a pattern in which _0 is the list and _1 is what is read of each
 * `item`. Returns that part. */
Node *loop_over_splat(Rewrite *rw, Node *reference, Node *splat, const char *pattern);

#endif
