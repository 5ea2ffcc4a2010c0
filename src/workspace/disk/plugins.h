/* The providers that Terraform 0.11 or 0.12 installed for a module. */
#ifndef WORKSPACE_DISK_PLUGINS_H
#define WORKSPACE_DISK_PLUGINS_H

#include "workspace/input.h"

/* Goes by the names of the files alone. A folder that cannot be read shows none. */
InstalledProviders list_installed_providers(Arena *arena, Str module_folder);

#endif
