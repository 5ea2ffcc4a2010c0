/* The rules that table.def lists. */
#ifndef RULES_TABLE_H
#define RULES_TABLE_H

#include "rewrite/rule.h"

enum { MOST_RULES = 96 };

const Rule *rule_at(size_t index);

#endif
