/* Which objects in the group's states stand for each resource and data source of its code. */
#ifndef ANALYZE_RECORDS_H
#define ANALYZE_RECORDS_H

#include "analyze/digest.h"
#include "analyze/symbol.h"

typedef VECTOR(const StateValue *) StateValues;

/* Whether the states bear on its code. A file that several modules link to is written once, so it
 * cannot follow the states of each. */
bool takes_evidence(const Unit *unit);

/* Whether it is meant for callers that the tree does not show. */
bool is_library(const Module *module);

/* Whether some state has an instance of it. */
bool is_recorded(const Symbol *resource);
/* The attributes of each of its instances, in every state. They are secret. */
StateValues recorded_instances(const Symbol *resource);
/* The same taken together, or NULL if there is none. */
const Digest *recorded_digest(const Symbol *resource);
/* Whether those are all its instances: every deployment of its module has a state, and none lacks
 * it but by a count of 0. Only then do the states show what it does not hold. */
bool is_fully_recorded(const Symbol *resource);
/* Whether some deployment of its module has a state with no instance of it. */
bool is_missing_from_a_state(const Symbol *resource);
/* The folders, for messages, of the roots that lack a state, if their states are all that keeps the
 * module from being fully recorded. Else none. */
StrVector roots_without_state(const Module *module);

#endif
