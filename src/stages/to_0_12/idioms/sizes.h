/* What can be proved of counts and lengths, for any values that the variables may be given. */
#ifndef STAGES_TO_0_12_IDIOMS_SIZES_H
#define STAGES_TO_0_12_IDIOMS_SIZES_H

#include "analyze/symbol.h"

/* The count of a resource or a data source. NULL if it has none, if an override file may give it
 * another, or for any other symbol. */
const Node *count_of(const Symbol *resource);
/* The resource or data source whose instances a reference such as web[*].id lists, or NULL. */
const Symbol *resource_listed_by(const Node *node);
bool has_one_instance_at_most(const Symbol *resource);
/* Whether web[0].id can stand for the first of web[*].id. It makes its reader wait for only that
 * instance to be applied, where the splat waits for them all. */
bool can_read_first_alone(const Node *list);
/* Whether `list` has at least `count` items. */
bool is_long_enough(const Node *list, const Node *count);

#endif
