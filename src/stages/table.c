#include "stages/table.h"

#define RULE(name) extern const Rule RULE_##name;
#include "stages/table.def"
#undef RULE

static const Rule *const rules[] = {
#define RULE(name) &RULE_##name,
#include "stages/table.def"
#undef RULE
};

enum { RULE_COUNT = sizeof rules / sizeof(const Rule *) };
_Static_assert((int)RULE_COUNT <= (int)MOST_RULES, "MOST_RULES must be raised");

size_t rule_count(void) {
    return RULE_COUNT;
}

const Rule *rule_at(size_t index) {
    return rules[index];
}

const RuleDoc *rule_doc(size_t index) {
    return &rules[index]->doc;
}
