/* The entries for the resources that a `split` row has made of another's arguments. */
#ifndef STAGES_STATE_SPLIT_H
#define STAGES_STATE_SPLIT_H

#include "stages/state/conversion.h"

typedef struct SplitOff {
    const Resource *resource; /* its objects are those of the old resource */
    VECTOR(Json) instances;
} SplitOff;

typedef VECTOR(SplitOff) SplitOffs;

/* Those that the code has, and that neither the state nor an import block accounts for. One with
 * the old resource's own symbol takes its place. */
SplitOffs resources_split_off(Conversion *conversion, const Resource *resource);

#endif
