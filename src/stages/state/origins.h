/* Where an argument's value may come from, at one site. It follows whatever hands a value on
 * unchanged: variables, locals, outputs, conditionals and functions that pick. */
#ifndef STAGES_STATE_ORIGINS_H
#define STAGES_STATE_ORIGINS_H

#include "stages/state/conversion.h"

typedef struct Origin {
    const Site *site;
    const Node *node; /* an expression that is not followed further */
} Origin;

typedef VECTOR(Origin) Origins;

/* A scalar may also have been picked from a list or a map, and so comes from any of its items. The
 * result is in the scratch arena. */
Origins origins_of_text(Conversion *conversion, Origin start);
/* The same for a value that is known to be null or empty. */
Origins origins_of_blank(Conversion *conversion, Origin start, bool is_scalar);
/* The value that a resource's code gives to an argument, or its nested block's body, or NULL. */
const Node *argument_of(const Resource *resource, Str name);

#endif
