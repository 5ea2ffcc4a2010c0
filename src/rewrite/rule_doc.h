/* What a rule does: the one source of --explain and of the manual's page of rules. */
#ifndef REWRITE_RULE_DOC_H
#define REWRITE_RULE_DOC_H

/* The stages that a rule belongs to. See stages/stages.c. */
typedef enum Applies {
    FROM_0_11 = 1,   /* modules written for 0.11 */
    FROM_LATER = 2,  /* modules that are already, or partly, 0.12 or later */
    ON_TO_1 = 4,     /* any module, with --to 1 or latest */
    ON_TO_LATEST = 8 /* any module, with --to latest */
} Applies;

typedef struct RuleDoc {
    const char *name;
    unsigned applies;
    const char *summary; /* one line */
    const char *reason;  /* one paragraph, not wrapped */
    const char *before;  /* HCL with no final newline */
    const char *after;
} RuleDoc;

#endif
