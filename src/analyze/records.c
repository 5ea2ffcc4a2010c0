/* A module is deployed once for each state of each root and each chain of calls from there. The
 * states are followed down into the code, and the deployments counted up from it, so that a
 * resource is fully recorded where the two numbers agree. */
#include "analyze/records.h"

#include "analyze/symbols.h"
#include "analyze/zero.h"
#include "base/path.h"
#include "workspace/terragrunt/config.h"

/* Chains of calls may be of any length, and multiply. Past these nothing is known. */
enum { DEEPEST = 100, MOST_DEPLOYMENTS = 1000000, MOST_ROOTS_NAMED = 100 };

typedef struct Deployments {
    size_t recorded;         /* in a state */
    StrVector lacking_roots; /* that run it and have no state */
    bool has_unseen;         /* that no state could cover, such as a published library's */
    bool is_run;             /* Terraform is seen to run in it */
    bool is_counted;
} Deployments;

typedef struct Record {
    VECTOR(const StateObject *) objects;
    StateValues instances; /* made on first use */
    Digest *digest;        /* likewise */
    size_t deployments;    /* that have an instance */
} Record;

typedef struct Records {
    Arena *arena;
    Map by_resource;
    Map by_module;
    Map counted; /* each Visit that is in its record's `deployments` */
    size_t runs; /* of a state in a root, so far */
} Records;

typedef struct Visit {
    const Record *record;
    const StateModule *module;
    size_t run;
} Visit;

/* The zeroed value of that size for a key of any bytes, which is made if it is new. */
static void *entry_for(Arena *arena, Map *map, Str key, size_t size) {
    void *entry = map_get(map, key);
    if (!entry) {
        entry = arena_alloc(arena, size);
        map_set(arena, map, str_copy(arena, key), entry);
    }
    return entry;
}

#define BYTES_OF(variable) ((Str){(const char *)&(variable), sizeof(variable)})

static Record *record_of(Records *records, const Symbol *resource) {
    uintptr_t key = (uintptr_t)resource;
    return entry_for(records->arena, &records->by_resource, BYTES_OF(key), sizeof(Record));
}

static Deployments *deployments_of(Records *records, const Module *module) {
    uintptr_t key = (uintptr_t)module;
    return entry_for(records->arena, &records->by_module, BYTES_OF(key), sizeof(Deployments));
}

/* From the states down */

static const Module *module_at(const Module *root, const StateModule *place) {
    const Module *module = root;
    FOR_VECTOR (name, place->calls) {
        const Symbol *call = find_symbol(module, SYMBOL_CALL, *name);
        if (!call || !call->callee) {
            return NULL;
        }
        module = call->callee;
    }
    return module;
}

static void add_object(Records *records, const Module *root, const StateObject *object) {
    const Module *module = module_at(root, object->module);
    if (!module || object->is_deposed) {
        return;
    }
    SymbolKind kind = object->is_data ? SYMBOL_DATA : SYMBOL_RESOURCE;
    const Symbol *resource = find_resource(module, kind, object->type, object->name);
    if (!resource) {
        return;
    }
    Record *record = record_of(records, resource);
    VECTOR_PUSH(records->arena, record->objects, object);
    Visit visit = {record, object->module, records->runs};
    bool *is_counted = entry_for(records->arena, &records->counted, BYTES_OF(visit), sizeof(bool));
    if (!*is_counted) {
        *is_counted = true;
        record->deployments++;
    }
}

static void add_state(Records *records, const Module *root, const InputState *input) {
    Deployments *deployments = deployments_of(records, root);
    /* What a later release stored says nothing of what 0.11 saw. */
    bool is_later = input->state->objects.count && input->release != RELEASE_0_11;
    if (input->standing == STANDING_UNUSABLE || is_later) {
        deployments->has_unseen = true;
        return;
    }
    deployments->recorded++;
    records->runs++;
    FOR_VECTOR (object, input->state->objects) {
        add_object(records, root, object);
    }
}

/* Terraform runs the code of `root` in a folder of `holder`, which differ under Terragrunt. False
 * if it has no state there. */
static bool add_states_in(Records *records, const Module *root, const Module *holder, Str folder) {
    bool has_state = false;
    FOR_VECTOR (input, holder->input->states) {
        if (input->standing != STANDING_LEFTOVER && str_equal(input->root, folder)) {
            has_state = true;
            add_state(records, root, input);
        }
    }
    return has_state;
}

static void add_run(Records *records, const Module *root, const Module *holder, Str folder) {
    Deployments *deployments = deployments_of(records, root);
    deployments->is_run = true;
    if (!add_states_in(records, root, holder, folder)) {
        Str below = path_below(folder, holder->input->real);
        Str shown = holder->input->path;
        if (below.size) {
            shown = path_join(records->arena, shown, below);
        }
        VECTOR_PUSH(records->arena, deployments->lacking_roots, shown);
    }
}

static bool has_backend(const Module *module) {
    FOR_VECTOR (unit, module->units) {
        FOR_CHILDREN (block, (*unit)->root) {
            if (item_is(block, "terraform") && object_find(item_value(block), "backend")) {
                return true;
            }
        }
    }
    return false;
}

static void add_own_run(Records *records, const Module *module) {
    Str folder = module->input->real;
    if (module_may_run_alone(module) || has_backend(module)) {
        add_run(records, module, module, folder);
    } else if (add_states_in(records, module, module, folder)) {
        deployments_of(records, module)->is_run = true;
    }
}

/* A caller that does not parse is not among its callees' callers. */
static void note_unseen_calls(Records *records, const Module *caller) {
    FOR_VECTOR (link, caller->input->links) {
        deployments_of(records, caller->project->modules.items[link->module])->has_unseen = true;
    }
}

static Records *records_of(Project *project) {
    if (project->records) {
        return project->records;
    }
    Records *records = ARENA_NEW(project->memory.arena, Records);
    records->arena = project->memory.arena;
    project->records = records;
    FOR_VECTOR (config, project->terragrunts) {
        FOR_VECTOR (module, (*config)->modules) {
            add_run(records, *module, (*config)->unit->module, (*config)->folder);
        }
    }
    FOR_VECTOR (module, project->modules) {
        if (!(*module)->parsed) {
            note_unseen_calls(records, *module);
        } else if (!(*module)->run_by_terragrunt) {
            add_own_run(records, *module);
        }
    }
    return records;
}

/* From the code up */

/* A library that comes with examples or tests is meant for callers that the tree does not show. */
static bool is_example_of(const Module *caller, const Module *callee) {
    Str common = path_common(caller->input->real, callee->input->real);
    Str way = path_below(caller->input->real, common);
    bool is_within_callee = str_equal(common, callee->input->real);
    while (way.size) {
        Str name = str_cut(&way, '/');
        bool is_test = is_within_callee && str_is(name, "test");
        if (is_test || str_among(name, "example examples _example fixture fixtures tests")) {
            return true;
        }
    }
    return false;
}

bool is_library(const Module *module) {
    FOR_VECTOR (call, module->callers) {
        if (is_example_of((*call)->unit->module, module)) {
            return true;
        }
    }
    return !module->is_root && !module->callers.count;
}

static void add_lacking_root(Arena *arena, Deployments *deployments, Str root) {
    FOR_VECTOR (known, deployments->lacking_roots) {
        if (str_equal(*known, root)) {
            return;
        }
    }
    VECTOR_PUSH(arena, deployments->lacking_roots, root);
}

static const Deployments *count_deployments(Records *records, const Module *module, size_t depth) {
    static const Deployments UNKNOWN = {.has_unseen = true};
    Deployments *own = deployments_of(records, module);
    if (own->is_counted) {
        return own;
    }
    if (depth == DEEPEST) {
        return &UNKNOWN;
    }
    Deployments all = *own;
    all.has_unseen |= !own->is_run && !module->callers.count;
    /* Modules may call each other in a ring, which leads back here. */
    own->is_counted = true;
    own->has_unseen = true;
    FOR_VECTOR (call, module->callers) {
        const Module *caller = (*call)->unit->module;
        const Deployments *above = count_deployments(records, caller, depth + 1);
        all.recorded = smaller_size(all.recorded + above->recorded, MOST_DEPLOYMENTS);
        all.has_unseen |= above->has_unseen || is_example_of(caller, module);
        FOR_VECTOR (root, above->lacking_roots) {
            if (all.lacking_roots.count >= MOST_ROOTS_NAMED) {
                break;
            }
            add_lacking_root(records->arena, &all, *root);
        }
    }
    all.has_unseen |= all.recorded == MOST_DEPLOYMENTS;
    all.is_counted = true;
    *own = all;
    return own;
}

static const Deployments *all_deployments(const Module *module) {
    return count_deployments(records_of(module->project), module, 0);
}

/* Questions */

bool takes_evidence(const Unit *unit) {
    return unit->release == RELEASE_0_11 && !(unit->input && unit->input->shared_id);
}

/* Most runs have no state, and so need no record of any resource. */
bool is_recorded(const Symbol *resource) {
    Records *records = records_of(resource->unit->module->project);
    return records->runs && takes_evidence(resource->unit) &&
           record_of(records, resource)->objects.count;
}

const Digest *recorded_digest(const Symbol *resource) {
    if (!is_recorded(resource)) {
        return NULL;
    }
    Records *records = records_of(resource->unit->module->project);
    Record *record = record_of(records, resource);
    if (!record->digest) {
        record->digest = ARENA_NEW(records->arena, Digest);
        /* An instance's tree is several times its text, so only one is held at a time. */
        Arena passing = {.on_exhausted = records->arena->on_exhausted};
        FOR_VECTOR (object, record->objects) {
            digest_add(records->arena, record->digest, state_attributes(&passing, *object));
            arena_reset(&passing);
        }
        arena_free(&passing);
    }
    return record->digest;
}

StateValues recorded_instances(const Symbol *resource) {
    Records *records = records_of(resource->unit->module->project);
    Record *record = record_of(records, resource);
    if (!record->instances.count) {
        FOR_VECTOR (object, record->objects) {
            VECTOR_PUSH(records->arena, record->instances,
                        state_attributes(records->arena, *object));
        }
    }
    return record->instances;
}

bool is_missing_from_a_state(const Symbol *resource) {
    const Module *module = resource->unit->module;
    const Record *record = record_of(records_of(module->project), resource);
    return record->deployments < all_deployments(module)->recorded;
}

bool is_fully_recorded(const Symbol *resource) {
    if (!records_of(resource->unit->module->project)->runs || !takes_evidence(resource->unit)) {
        return false;
    }
    const Deployments *deployments = all_deployments(resource->unit->module);
    if (deployments->has_unseen || deployments->lacking_roots.count) {
        return false;
    }
    return !is_missing_from_a_state(resource) || count_may_be_zero(resource);
}

StrVector roots_without_state(const Module *module) {
    const Deployments *deployments = all_deployments(module);
    return deployments->has_unseen ? (StrVector){0} : deployments->lacking_roots;
}
