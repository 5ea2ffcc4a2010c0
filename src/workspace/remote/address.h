/* The parts of a remote module's source, however it is spelled. */
#ifndef WORKSPACE_REMOTE_ADDRESS_H
#define WORKSPACE_REMOTE_ADDRESS_H

#include "base/str.h"

#define PUBLIC_REGISTRY "registry.terraform.io"

/* For "git::ssh://git@github.com/acme/net.git//modules/vpc?ref=v1": */
typedef struct RemoteAddress {
    Str package;   /* "github.com/acme/net"; empty if the source is not remote */
    Str name;      /* "net" */
    Str subfolder; /* "modules/vpc" */
    Str ref;       /* "v1" */
    bool is_registry;
    bool is_git;
} RemoteAddress;

RemoteAddress remote_address(Arena *arena, Str source);
/* [host/]namespace/name/provider[//folder], where the host is not one that serves git. */
bool is_registry_address(Str source);
/* Whether it starts with "./" or "../". */
bool is_relative_source(Str source);
/* The source as it may be shown: with no user, no password, and no query but the ref. */
Str source_without_secrets(Arena *arena, Str source);
/* The same, without its //subfolder. */
Str package_source_without_secrets(Arena *arena, Str source);

#endif
