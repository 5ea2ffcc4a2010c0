/* Weighs the evidence on a provider's release. Each piece narrows what the stronger ones have left,
 * and is passed over if it contradicts them:
 *
 *   1. a constraint that only --to latest, or a person who is on the newest release, writes
 *   2. that the code was 0.11's, and the arguments that it sets
 *   3. the states, the lock file, the installed plugins, and the module's constraints
 *   4. the modules that it calls, and those that call it
 */
#include "stages/providers/release.h"

#include "rewrite/questions.h"
#include "rewrite/state.h"
#include "schema/facts.h"
#include "schema/migration.h"
#include "stages/providers/subject.h"
#include "stages/to_1/provider_needs.h"

typedef struct Evidence {
    VersionRange own;
    VersionRange with_callees;
    VersionRange with_all;
    bool is_used; /* the module itself names the provider */
    bool has_asked_callees;
    bool has_asked_callers;
} Evidence;

/* From a provider's name to its Evidence. */
static const StateKind EVIDENCE = STATE_KIND(Map);

static const VersionRange NO_VERSION = {.low = NO_UPPER_BOUND};

static VersionRange only(Version version) {
    return (VersionRange){.low = version, .high = version + 1};
}

static VersionRange either_of(VersionRange a, VersionRange b) {
    return (VersionRange){.low = a.low < b.low ? a.low : b.low,
                          .high = a.high > b.high ? a.high : b.high};
}

static bool is_on_newest(VersionRange range, Str provider) {
    return range.low >= newest_release(provider).version;
}

/* A module's own evidence. Where it has none of a kind, these give an empty range. */

static VersionRange by_states(const Module *module, Str provider) {
    VersionRange range = NO_VERSION;
    FOR_VECTOR (input, module->input->states) {
        if (input->standing == STANDING_CURRENT) {
            range = either_of(range, releases_that_wrote(arena_of(module), input->state, provider));
        }
    }
    return range;
}

/* provider "registry.terraform.io/hashicorp/aws" { version = "4.67.0" } */
static VersionRange by_lock_file(const Unit *lock_file, Str provider) {
    if (!lock_file) {
        return NO_VERSION;
    }
    Str ending = str_format(arena_of(lock_file->module), "/hashicorp/%.*s", STR_ARG(provider));
    FOR_CHILDREN (block, lock_file->root) {
        if (is_top_block(block, "provider") && str_ends(block_label(block, 0), ending) &&
            block_text(block, "version").size) {
            return only(version_of(block_text(block, "version")));
        }
    }
    return NO_VERSION;
}

static VersionRange by_plugins(const Module *module, Str provider) {
    VersionRange range = NO_VERSION;
    FOR_VECTOR (plugin, module->input->installed_providers) {
        if (str_equal(plugin->name, provider)) {
            range = either_of(range, only(version_of(plugin->version)));
        }
    }
    return range;
}

static VersionRange own_range(const Module *module, const Need *need, const Unit *lock_file) {
    Str provider = migrated_provider(module, need->provider);
    if (!provider.size || is_on_newest(need->range, provider)) {
        return need->range;
    }
    VersionRange range = EVERY_VERSION;
    if (module->input->was_0_11) {
        /* Its own constraint may have asked for a later major than the usual one. */
        Version usual = constraint_range(str_of(schema_releases(provider).last_for_0_11)).high;
        Version asked = version_next_major(need->range.low);
        range.high = usual > asked ? usual : asked;
    }
    narrow_if_possible(&range, releases_with_arguments(module, provider));
    narrow_if_possible(&range, by_states(module, provider));
    narrow_if_possible(&range, by_lock_file(lock_file, provider));
    narrow_if_possible(&range, by_plugins(module, provider));
    narrow_if_possible(&range, need->range);
    return range;
}

/* A root's states and lock file also speak of providers that only its children name. */
static void add_needs_of_children(Module *module, Needs *needs) {
    if (!module->input->has_lock_file && !module->input->states.count) {
        return;
    }
    FOR_VECTOR (provider, provider_tree(module)->providers) {
        if (!map_get(&needs->by_name, (*provider)->name)) {
            Need *need = ARENA_NEW(arena_of(module), Need);
            *need = (Need){.provider = (*provider)->name, .range = (*provider)->range};
            VECTOR_PUSH(arena_of(module), needs->all, need);
        }
    }
}

static Evidence *evidence_of(const Module *module, Str provider) {
    void **place = map_place(arena_of(module), module_state(module, &EVIDENCE), provider);
    if (!*place) {
        Evidence *evidence = ARENA_NEW(arena_of(module), Evidence);
        evidence->own = EVERY_VERSION;
        *place = evidence;
    }
    return *place;
}

static void gather_of_module(Module *module) {
    const Unit *lock_file = NULL;
    if (module->input->has_lock_file) {
        lock_file = read_unloaded_file(module, STR(".terraform.lock.hcl"));
    }
    Needs needs = needs_of(module);
    add_needs_of_children(module, &needs);
    FOR_VECTOR (need, needs.all) {
        Evidence *evidence = evidence_of(module, (*need)->provider);
        evidence->own = own_range(module, *need, lock_file);
        evidence->is_used = map_get(&needs.by_name, (*need)->provider) != NULL;
    }
}

void gather_release_evidence(const Project *project) {
    FOR_VECTOR (module, project->modules) {
        if ((*module)->parsed && (*module)->units.count) {
            gather_of_module(*module);
        }
    }
}

/* The neighbours. One release of a provider serves a whole tree of calls. */

static VersionRange with_callees(const Module *module, Str provider, unsigned depth) {
    Evidence *evidence = evidence_of(module, provider);
    if (evidence->has_asked_callees) {
        return evidence->with_callees;
    }
    evidence->has_asked_callees = true;
    evidence->with_callees = evidence->own;
    FOR_VECTOR (symbol, module->symbols) {
        if (!symbol_is(*symbol, SYMBOL_CALL) || !(*symbol)->callee || depth == DEEPEST_CALL) {
            continue;
        }
        /* A child may have been upgraded before its caller, which then has no such constraint. */
        VersionRange below = with_callees((*symbol)->callee, provider, depth + 1);
        if (!evidence->is_used || !is_on_newest(below, provider)) {
            narrow_if_possible(&evidence->with_callees, below);
        }
    }
    return evidence->with_callees;
}

static VersionRange with_all(const Module *module, Str provider, unsigned depth) {
    Evidence *evidence = evidence_of(module, provider);
    if (evidence->has_asked_callers) {
        return evidence->with_all;
    }
    evidence->has_asked_callers = true;
    evidence->with_all = with_callees(module, provider, 0);
    VersionRange above = NO_VERSION;
    for (size_t i = 0; i < module->callers.count && depth < DEEPEST_CALL; i++) {
        const Module *caller = module->callers.items[i]->unit->module;
        above = either_of(above, with_all(caller, provider, depth + 1));
    }
    narrow_if_possible(&evidence->with_all, above);
    return evidence->with_all;
}

VersionRange releases_that_ran(const Module *module, Str provider) {
    return with_all(module, provider, 0);
}
