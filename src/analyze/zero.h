/* Whether a count is 0, going by all the values that the tree shows. Types cannot tell, since they
 * allow for values from outside and so take both branches of a conditional. */
#ifndef ANALYZE_ZERO_H
#define ANALYZE_ZERO_H

#include "analyze/symbol.h"

/* Judges the count of every 0.11 resource and data source. Needs types, and code as written. */
void judge_counts(Project *project);
/* Allows for values from outside the tree. */
bool count_may_be_zero(const Symbol *resource);
/* Goes by the states, or else only by the values in the tree. */
bool count_is_always_zero(const Symbol *resource);
/* Whether the states show an instance in every deployment. */
bool count_is_never_zero(const Symbol *resource);

#endif
