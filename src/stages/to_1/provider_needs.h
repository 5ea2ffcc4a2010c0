/* Which providers a module uses, and which of their releases its call tree admits. */
#ifndef STAGES_TO_1_PROVIDER_NEEDS_H
#define STAGES_TO_1_PROVIDER_NEEDS_H

#include "schema/version.h"
#include "stages/to_1/providers.h"

/* A provider that the module uses. */
typedef struct Need {
    Str provider;
    Located first_use;
    bool is_passed;     /* to the module or by it, which 1.x wants declared whatever the source */
    VersionRange range; /* what the module's own constraints admit */
} Need;

typedef struct Needs {
    VECTOR(Need *) all;
    Map by_name;
} Needs;

/* The providers that the module itself names. */
Needs needs_of(const Module *module);

typedef struct TreeProvider {
    Str name;
    VersionRange range; /* what all the constraints in the tree admit */
} TreeProvider;

/* The providers of a module and of all that it calls, which share one release of each. */
typedef struct ProviderTree {
    VECTOR(TreeProvider *) providers;
    Map by_name;
    bool has_unseen_module;
} ProviderTree;

/* As the tree was when this was first asked. */
const ProviderTree *provider_tree(Module *module);
/* Every version, for a provider that the tree does not use. */
VersionRange tree_range(Module *module, Str provider);

#endif
