/* Whether an instance's user_data is a script or its base64, as far as the tree shows. */
#ifndef STAGES_PROVIDERS_ENCODING_H
#define STAGES_PROVIDERS_ENCODING_H

#include "syntax/tree/node.h"

/* "text", "base64", "none" for null or "", or "unknown" if it may be either. */
const char *encoding_of(const Node *value);

#endif
