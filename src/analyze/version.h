/* Version constraints, such as ">= 0.10.3, < 0.12". */
#ifndef ANALYZE_VERSION_H
#define ANALYZE_VERSION_H

#include "base/str.h"

/* The lower bound that an upgrade writes: the first release with try(). */
#define UPGRADED_CONSTRAINT ">= 0.12.20"

/* Text that is no constraint admits everything. */
bool constraint_admits(Str constraint, const char *version);
bool constraint_admits_from(Str constraint, Str version);
bool constraint_admits_below(Str constraint, const char *version);

#endif
