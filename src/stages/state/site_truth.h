/* Whether a condition holds at one site, as far as the calls that lead there show. */
#ifndef STAGES_STATE_SITE_TRUTH_H
#define STAGES_STATE_SITE_TRUTH_H

#include "stages/providers/fold.h"
#include "stages/state/conversion.h"

/* It knows the tests that a split writes: flags, and comparisons with null, "" and a length of 0.
 */
Truth truth_at_site(Conversion *conversion, const Site *site, const Node *condition);
Truth has_items_at_site(Conversion *conversion, const Site *site, const Node *collection);

#endif
