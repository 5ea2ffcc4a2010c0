/* Versions, and constraints such as ">= 0.10.3, < 0.12", as Terraform 0.11 and 0.12 read them. */
#ifndef SCHEMA_VERSION_H
#define SCHEMA_VERSION_H

#include "base/str.h"
#include "schema/release.h"

#include <stdint.h>

/* The lower bound that an upgrade writes: the first release with try(). */
#define UPGRADED_CONSTRAINT ">= 0.12.20"

/* The newest release that the output is proven on. */
#define TODAY "1.15.5"

/* Major, minor and patch in one number, so that a later version is a greater one. */
typedef uint64_t Version;

/* Missing segments are 0. */
Version version_of(Str text);
unsigned version_major(Version version);
unsigned version_minor(Version version);
unsigned version_patch(Version version);
/* 3.0.0 for 2.7.1. */
Version version_next_major(Version version);
/* 2.0.0 for 2.7.1. */
Version version_start_of_major(Version version);

/* The versions from `low` up to, but not including, `high`. */
typedef struct VersionRange {
    Version low;
    Version high;
    bool has_gaps; /* "!=" leaves some of them out */
} VersionRange;

#define NO_UPPER_BOUND UINT64_MAX
#define EVERY_VERSION ((VersionRange){0, NO_UPPER_BOUND, false})

/* Text that is no constraint admits everything. */
VersionRange constraint_range(Str constraint);
VersionRange range_intersection(VersionRange a, VersionRange b);
/* ">= 1.6", or ">= 1.6.3". */
Str constraint_at_least(Arena *arena, Version version);

bool constraint_admits(Str constraint, const char *version);
bool constraint_admits_from(Str constraint, Str version);
bool constraint_admits_below(Str constraint, const char *version);
/* For a version such as "0.12.31". RELEASE_UNKNOWN for anything else. */
Release release_of_version(Str version);
bool refuses_today(Str constraint);
/* Whether it excludes today's Terraform, or admits one before `needed`. */
bool constraint_must_rise(Str constraint, Version needed);

/* One of a constraint's comma-separated terms: "~> 2.1" has the sign "~>" and the number "2.1". */
typedef struct ConstraintTerm {
    Str sign;
    Str number; /* without a leading "v" */
} ConstraintTerm;

/* Takes the first term off a constraint. */
ConstraintTerm constraint_next_term(Str *constraint);

#endif
