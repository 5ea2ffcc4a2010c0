/* The releases of Terraform that give the same code different meanings. */
#ifndef SCHEMA_RELEASE_H
#define SCHEMA_RELEASE_H

#include <stdbool.h>

/* Each is one bit, so that a set of them is a `Releases`. */
typedef enum Release {
    RELEASE_UNKNOWN = 0,
    RELEASE_0_11 = 1,
    RELEASE_0_12 = 2,
    RELEASE_LATER = 4 /* 0.13 and all after it, OpenTofu too */
} Release;

typedef unsigned Releases;

enum {
    RELEASES_BEFORE_0_13 = RELEASE_0_11 | RELEASE_0_12,
    RELEASES_AFTER_0_11 = RELEASE_0_12 | RELEASE_LATER,
    RELEASES_ALL = RELEASE_0_11 | RELEASE_0_12 | RELEASE_LATER
};

/* Releases are numbered in the order in which they came out. */
static inline bool release_precedes(Release earlier, Release later) {
    return earlier < later;
}

#endif
