/* What each rule does: the one source of --explain and of the manual's page of rules. */
#ifndef RULES_CATALOG_H
#define RULES_CATALOG_H

#include <stddef.h>

/* The code that a rule applies to. */
typedef enum Applies {
    TO_0_11 = 1,  /* modules written for 0.11 */
    TO_LATER = 2, /* modules that are already, or partly, 0.12 or later */
    FOR_1 = 4     /* any module, with --to 1 */
} Applies;

typedef struct RuleDoc {
    const char *name;
    unsigned applies;
    const char *summary; /* one line */
    const char *reason;  /* one paragraph, not wrapped */
    const char *before;  /* HCL with no final newline */
    const char *after;
} RuleDoc;

/* In the order in which the rules run. */
size_t rule_count(void);
const RuleDoc *rule_doc(size_t index);

#endif
