/* Tells which release wrote a state, from its keys. No value of a resource or output is read. */
#ifndef WORKSPACE_RELEASE_STATE_FORMAT_H
#define WORKSPACE_RELEASE_STATE_FORMAT_H

#include "base/str.h"
#include "schema/release.h"

/* `start` is a state, or the first part of one. RELEASE_UNKNOWN if it does not show. */
Release release_of_state(Str start);
/* For a version such as "0.12.31". RELEASE_UNKNOWN for anything else. */
Release release_of_version(Str version);

#endif
