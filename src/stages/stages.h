/* The stages, and the passes that take a group through them. */
#ifndef STAGES_STAGES_H
#define STAGES_STAGES_H

#include "rewrite/stage.h"

/* The pass whose stages go as far as `target`, and no further. */
const Pass *pass_towards(Release target);

#endif
