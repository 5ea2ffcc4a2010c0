/* What 0.11's states show of a resource or data source that the code reads. A state's word that
 * something is there counts always; that something is not, only if it is fully recorded. Reads of
 * terraform_remote_state are left to stored.h. Nothing here gives a value or a key away. */
#ifndef ANALYZE_EVIDENCE_H
#define ANALYZE_EVIDENCE_H

#include "analyze/symbol.h"
#include "analyze/type.h"

/* Each takes a reference to an attribute of a resource or data source, and the unit it is in. */

/* The type of the attribute, where no schema gives one: its shape, and whether it is a set. */
const Type *stored_shape(const Unit *unit, const Node *reference);
/* The reference's type, with the traits of the text that a data source gave, and without
 * IS_UNORDERED if no set on its way changes its order. Its steps lose that trait too. */
const Type *type_with_evidence(const Unit *unit, Node *reference, const Type *type);

typedef enum Shown { SHOWN_NOTHING, SHOWN_ABSENT, SHOWN_PRESENT } Shown;

/* Whether "true" or "false" is in a part of the value that is put to one of `uses`. */
Shown stored_bool_words(const Unit *unit, const Node *reference, unsigned uses);
/* Whether it is a map with a dot in a key, or a list of such maps. */
bool has_stored_dotted_key(const Unit *unit, const Node *reference);

/* Has the summary ask for the states that would be evidence in this unit, if any would. */
void ask_for_states(const Unit *unit);

#endif
