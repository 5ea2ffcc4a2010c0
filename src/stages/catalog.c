/* Turns table.def into an array. */
#include "stages/catalog.h"

#include "rewrite/rule.h"

#define RULE(name) extern const Rule RULE_##name;
#include "stages/table.def"
#undef RULE

static const Rule *const rules[] = {
#define RULE(name) &RULE_##name,
#include "stages/table.def"
#undef RULE
};

size_t rule_count(void) {
    return sizeof rules / sizeof(const Rule *);
}

const Rule *rule_at(size_t index) {
    return rules[index];
}

const RuleDoc *rule_doc(size_t index) {
    return &rules[index]->doc;
}
