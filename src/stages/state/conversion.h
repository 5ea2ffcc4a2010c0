/* What the parts of a state's conversion share. */
#ifndef STAGES_STATE_CONVERSION_H
#define STAGES_STATE_CONVERSION_H

#include "analyze/symbol.h"
#include "schema/version.h"
#include "stages/state/json_build.h"
#include "workspace/state/state.h"

/* A module, at one place in the tree of calls. */
typedef struct Site {
    const struct Site *caller; /* NULL for the root */
    const Symbol *call;        /* NULL if the caller's code does not show it */
    Module *code;              /* NULL if it is not seen */
    Str prefix;                /* of the addresses in it: "" or "module.net.module.vpc." */
    bool is_gone;              /* the code no longer calls it */
    VECTOR(struct Resource *) resources; /* in it, and below it */
} Site;

/* A resource or a data source, with the objects of all its instances. */
typedef struct Resource {
    VECTOR(const StateObject *) objects;
    const Site *site;
    const Symbol *symbol; /* NULL if the code does not show it */
    Str old_type;
    Str new_type;
    Str name;
    Str address; /* whole, and without keys: "module.net.data.aws_vpc.main" */
    bool is_data;
} Resource;

typedef struct Conversion {
    Arena *arena;
    Arena *scratch; /* emptied after each object */
    const InputState *input;
    const State *state;
    const SchemaSet *schemas;
    bool to_latest;
    Site *root;
    Map sites; /* by their prefixes */
    VECTOR(Resource *) resources;
    Map by_old_address; /* each resource; a dropped one has no `address` */
    Map reached_by_calls;
    Map *accounted_for;     /* see split.c; made on first use */
    Map *pems_by_hash;      /* made on first use */
    Map *read_pems_by_hash; /* likewise, for those of data sources */
    VECTOR(struct Warning *) warnings;
    Map warnings_by_key;
} Conversion;

/* One object on its way. */
typedef struct Instance {
    Conversion *conversion;
    const Resource *resource;
    const StateObject *object;
    const Schema *schema; /* the old one; NULL if there is none */
    Json attributes;
    Json schema_version;
} Instance;

/* convert.c */

/* A message, given once for each type and problem. It names the first resource that has it, and no
 * value. It is a TODO if the plan could replace or create something, or fail. */
void tell_of(Conversion *conversion, Level level, const Resource *resource, Str problem,
             const char *remedy);

/* resources.c */

/* Fills in the sites and the resources, with the names that the code now gives them. */
void list_resources(Conversion *conversion, Module *holder);
/* The module that the caller calls by a name that the state has. */
Site *site_called(Conversion *conversion, const Site *caller, Str name);
Str address_in(Arena *arena, const Site *site, bool is_data, Str type, Str name);

/* provider_address.c */

/* module.net.provider["registry.terraform.io/hashicorp/aws"].east */
Str provider_address(Conversion *conversion, const Resource *resource);

/* dependencies.c */

/* An array of whole addresses, or absent if it has none. */
Json dependencies_of(Conversion *conversion, const Resource *resource, const StateObject *object);

/* instance.c */

/* The entry of format 4, in the scratch arena. `number` counts an instance's deposed objects. */
Json convert_object(Conversion *conversion, const Resource *resource, const StateObject *object,
                    size_t number);

/* edits.c, and the two steps that it takes for the small providers */

void edit_attributes(Instance *instance);
/* Whether it is bound for a release of a small provider that tells empty from null, and reads no
 * flat attributes. */
bool is_for_strict_provider(const Instance *instance);
void settle_empty_values(Instance *instance);
void restore_pems(Instance *instance);

/* from_code.c */

/* Copies the timeouts that the code sets, which 0.11 kept only as durations. */
void fill_timeouts(Instance *instance);
/* The paths of the arguments that the code gives secrets to. */
Json sensitive_paths(const Instance *instance);

#endif
