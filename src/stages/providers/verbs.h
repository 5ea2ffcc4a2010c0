/* What each verb of a row does to a block's arguments. */
#ifndef STAGES_PROVIDERS_VERBS_H
#define STAGES_PROVIDERS_VERBS_H

#include "stages/providers/formula.h"
#include "stages/providers/nested.h"
#include "stages/providers/subject.h"

/* One row, at work on one resource, data source or provider block. */
typedef struct Work {
    Rewrite *rw;
    const Subject *subject;
    const Migration *row;
    Node *resource;
    bool is_in_doubt; /* see Bearing */
} Work;

static inline Setting setting_of_item(const Work *work, const Node *item) {
    return (Setting){.resource = work->resource,
                     .body = item->parent,
                     .item = item,
                     .is_for_todo = work->is_in_doubt};
}

/* The row's formula, for an argument that is set. A null stays null, unless the formula tests for
 * it. NULL if the formula cannot be applied. */
Node *new_value_of(const Work *work, const Node *item);

/* These take each argument at the row's path. */
void move_argument(const Work *work, Node *item);
void change_value(const Work *work, Node *item);
void unset_if_blank(const Work *work, Node *item);
void settle_blank(const Work *work, Node *item);
void correct_case(const Work *work, Node *item);
void repeat_block(const Work *work, Node *item);
void keep_only_if(const Work *work, Node *item);
/* These take each body that could hold the argument. */
void write_default(const Work *work, Node *body);
void ignore_if_unset(const Work *work, Node *body);

/* Returns the resources that its splits add. */
Nodes apply_rows(Rewrite *rw, const Subject *subject, Node *block);

/* What the splits of one resource have made so far. */
typedef struct Made {
    Nodes resources;
    Nodes imports;
} Made;

void apply_split(const Work *work, Made *made);
/* After the resource's last row. */
void place_imports(Rewrite *rw, const Made *made);
/* Once for each module, after its splits. */
void redirect_reads_to_splits(Rewrite *rw);
/* Whether that will take care of the read that has this step for its attribute. */
bool will_follow_split(Rewrite *rw, const Subject *subject, const Node *step);

/* Has a new resource ignore what the old one ignored of the arguments that a split moves. */
void hand_ignored_over(const Work *work, Node *heir);
/* Has ignore_changes follow a row that moves an argument. */
void move_ignored(const Work *work);
/* Deletes the entries of ignore_changes that name what the newest release lacks. */
void drop_ignored_that_are_gone(Rewrite *rw, const Subject *subject, Node *resource);

/* Turns attributes into blocks, and blocks into attributes, where the newest schema wants that. */
void fit_forms(Rewrite *rw, Node *body, const Schema *schema);
/* route = [{ ... }] must name every argument that a route has, and the newest routes have others.
 * This turns it into blocks, which need not. */
void write_lists_as_blocks(Rewrite *rw, const Node *resource, const Schema *newest);

#endif
