/* "git checkout ." puts a terragrunt block back into its variable file, and leaves the
 * terragrunt.hcl that an upgrade made of it. The upgrade is tried as if such files were not there,
 * and stands if it would write them just as they are. */
#ifndef DRIVER_LEFTOVERS_H
#define DRIVER_LEFTOVERS_H

#include "syntax/parse/parse.h"
#include "workspace/outcome.h"

typedef struct Leftover {
    size_t module; /* an index into the group */
    Str name;
    Str bytes;
} Leftover;

typedef VECTOR(Leftover) Leftovers;

/* A copy of the group, without the files that it adds to `leftovers`. */
InputGroup group_without_leftovers(Memory memory, const InputGroup *group, Leftovers *leftovers);
/* Takes the creation of each leftover out of the outcomes. False, and the outcomes are of no
 * further use, if one would not be created with the same bytes. */
bool accept_leftovers(Leftovers leftovers, ModuleOutcome *outcomes);

#endif
