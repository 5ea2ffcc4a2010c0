/* Attributes that a provider's newest release has dropped. */
#ifndef STAGES_TO_0_12_IDIOMS_DROPPED_H
#define STAGES_TO_0_12_IDIOMS_DROPPED_H

#include "rewrite/rule.h"

/* Whether a splat such as key[*].password reads an attribute that is gone from the newest provider,
 * with nothing in its place. It must then stay a splat, which still works while there is no
 * instance. Terraform 1.x refuses key[0].password whatever the count. */
bool reads_dropped_attribute(const Rewrite *rw, const Node *splat);

#endif
