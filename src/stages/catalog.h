/* The rules that table.def lists, in the order in which they run. */
#ifndef STAGES_CATALOG_H
#define STAGES_CATALOG_H

#include "rewrite/rule_doc.h"

#include <stddef.h>

size_t rule_count(void);
const struct Rule *rule_at(size_t index);
const RuleDoc *rule_doc(size_t index);

#endif
