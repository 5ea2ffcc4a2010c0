/* The stages, and the passes that take a group through them. */
#ifndef STAGES_STAGES_H
#define STAGES_STAGES_H

#include "rewrite/stage.h"

/* The pass whose stages go as far as `target`, and no further. */
const Pass *pass_towards(Release target);
/* The pass towards 1.x that also takes providers to their newest releases. */
const Pass *pass_towards_latest(void);

#endif
