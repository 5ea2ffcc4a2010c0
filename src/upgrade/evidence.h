/* Signs that a file was written for a release after 0.11. */
#ifndef UPGRADE_EVIDENCE_H
#define UPGRADE_EVIDENCE_H

#include "ast/node.h"

typedef struct Evidence {
    const char *reason; /* NULL if there is none */
    uint32_t offset;
    bool is_constraint;
    bool past_0_12; /* it needs 0.13 or later */
} Evidence;

/* With `force`, a version constraint counts only if it is the one that an upgrade writes. */
Evidence find_evidence(const Node *root, bool force);

#endif
