/* JSON is written alike in every release, so only a checksum can tell restored from upgraded. */
#ifndef WORKSPACE_RELEASE_CHECKSUM_H
#define WORKSPACE_RELEASE_CHECKSUM_H

#include "workspace/project.h"

/* A comment that identifies the module's JSON configuration, as it was read. */
Str checksum_comment(const Module *module);

#endif
