/* Keeps terraform init from taking providers far newer than those that wrote the state. */
#include "stages/to_1/provider_needs.h"

#include "base/unicode.h"
#include "schema/facts.h"
#include "schema/migration.h"

static bool overlaps(VersionRange a, VersionRange b) {
    VersionRange both = range_intersection(a, b);
    return both.low < both.high;
}

/* From this version to the end of its major: "~> 2.7", or ">= 1.6.2, < 2.0". */
static Str rest_of_major(Arena *arena, Version version) {
    if (version_patch(version)) {
        return str_format(arena, "%s, < %u.0", constraint_at_least(arena, version).data,
                          version_major(version) + 1);
    }
    return str_format(arena, "~> %u.%u", version_major(version), version_minor(version));
}

/* The newest installed release that can have run the module; 0 if there is none. */
static Version installed_release(const Module *module, const TreeProvider *provider) {
    Version newest = 0;
    FOR_VECTOR (plugin, module->input->installed_providers) {
        Version version = version_of(plugin->version);
        bool is_admitted = provider->range.low <= version && version < provider->range.high;
        bool is_from_stray_init = module->release == RELEASE_0_11 && plugin->needs_0_12;
        if (str_equal(plugin->name, provider->name) && is_admitted && !is_from_stray_init &&
            version > newest) {
            newest = version;
        }
    }
    return newest;
}

/* "~> 2.70.1" for that release, or a later one if 0.12 cannot run it. */
static Str pin_to_installed(const Module *module, Str provider, Version installed) {
    Arena *arena = arena_of(module);
    Version first = version_of(schema_first_release_for_0_12(provider));
    if (installed < first) {
        return rest_of_major(arena, first);
    }
    /* It may be too old for 0.12, so init may take a later one of its major. */
    if (module->release == RELEASE_0_11 && !first) {
        return rest_of_major(arena, installed - version_patch(installed));
    }
    return str_format(arena, "~> %u.%u.%u", version_major(installed), version_minor(installed),
                      version_patch(installed));
}

/* With nothing installed, the state is at most from the last major that 0.11 could run. */
static Str pin_to_last_major(Arena *arena, const TreeProvider *provider) {
    Str series = str_of(schema_releases(provider->name).last_for_0_11);
    VersionRange last = constraint_range(series);
    /* version = ">= 3.0" asks for a later major than the table's, and gets just that one. */
    if (provider->range.low >= last.high) {
        return rest_of_major(arena, version_start_of_major(provider->range.low));
    }
    /* version = "!= 2.2.0" may leave nothing of "~> 2.2". */
    if (series.size && provider->range.has_gaps) {
        return rest_of_major(arena, version_start_of_major(last.high - 1));
    }
    return series;
}

/* Whether the constraints keep init to the majors that the module's release could run. */
static bool is_held_back(const Module *module, const TreeProvider *provider) {
    Str series = str_of(schema_releases(provider->name).last_for_0_11);
    VersionRange range = provider->range;
    if (range.high == NO_UPPER_BOUND) {
        return false;
    }
    bool admits_one_major = range.high <= version_next_major(range.low);
    return module->release != RELEASE_0_11 || admits_one_major ||
           range.high <= constraint_range(series).high;
}

static bool is_from_0_11(const Module *module) {
    return module->release == RELEASE_0_11 || module->input->was_0_11;
}

static bool needs_bound(const Rewrite *rw, const TreeProvider *provider) {
    /* Its TODO for the source address comes first. */
    bool is_unknown =
        rw->project->target == RELEASE_LATER && !source_for(rw->module, provider->name).size;
    /* The authors of later code who gave a lower bound have chosen to take the newest. */
    return !is_unknown && (is_from_0_11(rw->module) || !provider->range.low);
}

/* The root's first use of the provider, or else its first call, which may lead to one. */
static Located place_to_ask(const Rewrite *rw, Str provider) {
    Needs needs = needs_of(rw->module);
    const Need *need = map_get(&needs.by_name, provider);
    if (need) {
        return need->first_use;
    }
    Places calls = top_blocks(rw->module, "module");
    return calls.count ? calls.items[0] : (Located){rw->unit, NULL};
}

/* 0.11 held its providers back by itself, so there the upgrade brings the danger, and leaves a
 * TODO. Later code has always been in it, and init may not even find a provider that is unknown. */
static void ask_for_bounds(Rewrite *rw, StrVector providers) {
    Buffer names = buffer_new(rw->arena, 0);
    bool is_any_known = false;
    FOR_VECTOR (provider, providers) {
        buffer_format(&names, "%s%s", names.size ? ", " : "", quoted(rw, *provider));
        is_any_known |= source_for(rw->module, *provider).size > 0;
    }
    Located place = place_to_ask(rw, providers.items[0]);
    Rewrite here = rewrite_in(rw, place.unit);
    bool is_todo = is_from_0_11(rw->module) && is_any_known && is_writable_alone(place.unit);
    Diagnostic *told = tell(&here, is_todo ? LEVEL_TODO : LEVEL_WARNING, place.node,
                            "Before init, put the versions that you use now in required_providers.",
                            "nothing holds back the provider%s %s, so init will take the newest",
                            providers.count > 1 ? "s" : "", buffer_text(&names).data);
    told->is_step = told->level == LEVEL_WARNING;
}

/* Adds the provider to `unbounded` if it needs a pin and none is known. */
static void pin(Rewrite *rw, const TreeProvider *provider, StrVector *unbounded) {
    const Module *module = rw->module;
    /* It is archived, and later code may just have lost its last use of it. */
    bool has_no_newer_release =
        module->release != RELEASE_0_11 && str_is(provider->name, "template");
    bool is_to_be_raised = rw->project->to_latest && provider_has_migrations(provider->name);
    if (has_no_newer_release || is_to_be_raised || is_held_back(module, provider)) {
        return;
    }
    Version installed = installed_release(module, provider);
    Str constraint = {0};
    if (installed) {
        constraint = pin_to_installed(module, provider->name, installed);
    } else if (module->release == RELEASE_0_11) {
        constraint = pin_to_last_major(rw->arena, provider);
    }
    if (!constraint.size) {
        if (needs_bound(rw, provider)) {
            VECTOR_PUSH(rw->arena, *unbounded, provider->name);
        }
    } else if (overlaps(constraint_range(constraint), provider->range)) {
        constrain_provider(rw, provider->name, constraint);
    }
}

/* Whatever init installed for no module of the tree is for a remote one. */
static void pin_for_unseen_modules(Rewrite *rw, const ProviderTree *tree, StrVector *unbounded) {
    Map seen = {0};
    FOR_VECTOR (plugin, rw->module->input->installed_providers) {
        TreeProvider provider = {plugin->name, EVERY_VERSION};
        bool is_new = !map_get(&tree->by_name, plugin->name) && !map_get(&seen, plugin->name);
        if (is_new && unicode_is_identifier(plugin->name) && !str_is(plugin->name, "terraform") &&
            installed_release(rw->module, &provider)) {
            map_set(rw->arena, &seen, plugin->name, rw->module);
            pin(rw, &provider, unbounded);
        }
    }
}

/* One release of each provider serves a whole call tree, so the root pins them all. */
static void pin_root(Rewrite *rw) {
    const ProviderTree *tree = provider_tree(rw->module);
    StrVector unbounded = {0};
    FOR_VECTOR (provider, tree->providers) {
        pin(rw, *provider, &unbounded);
    }
    if (tree->has_unseen_module) {
        pin_for_unseen_modules(rw, tree, &unbounded);
    }
    if (unbounded.count && !rw->project->has_next_pass) {
        ask_for_bounds(rw, unbounded);
    }
}

/* The first release for 0.12, else the start of the major that holds it; 0 if neither is known. */
static Version lower_bound_for(Str provider) {
    ProviderReleases releases = schema_releases(provider);
    if (*releases.first_for_0_12) {
        return version_of(str_of(releases.first_for_0_12));
    }
    return version_start_of_major(constraint_range(str_of(releases.last_for_0_11)).low);
}

static Version lowered_to_admit(VersionRange range, Version bound) {
    return range.high <= bound ? range.low : bound;
}

/* Every call tree that the module is in must still admit a release. So under a root that is pinned
 * to an older one, the bound starts where that pin does. 0 if no bound is known. */
static Version bound_within_trees(Module *module, Str provider) {
    Version bound = lowered_to_admit(tree_range(module, provider), lower_bound_for(provider));
    FOR_VECTOR (ancestor, ancestors_of(module)->modules) {
        bound = lowered_to_admit(tree_range(*ancestor, provider), bound);
    }
    return bound;
}

/* An upper bound would hold back every caller, so a library gets only aws = ">= 2.7". */
static void bound_library(Rewrite *rw) {
    Needs needs = needs_of(rw->module);
    if (!needs.all.count || ancestors_of(rw->module)->is_partial) {
        return;
    }
    FOR_VECTOR (need, needs.all) {
        Str provider = (*need)->provider;
        Version bound = bound_within_trees(rw->module, provider);
        bool has_lower_bound = (*need)->range.low > 0;
        if (bound && !has_lower_bound) {
            constrain_provider(rw, provider, constraint_at_least(rw->arena, bound));
        }
    }
}

/* A root needs no provider block if its providers take no settings, as random and tls do. */
static bool is_applied(const Module *module) {
    bool was_initialised = module->input->installed_providers.count > 0;
    bool takes_arguments = module->names[SYMBOL_VARIABLE].count > 0;
    return module->is_root || (!module->callers.count && (was_initialised || !takes_arguments));
}

static void constrain_providers(Rewrite *rw) {
    const Module *module = rw->module;
    if (module->input->fragment || module->input->outside || module->release == RELEASE_LATER) {
        return;
    }
    if (is_applied(module)) {
        pin_root(rw);
    } else if (module->release == RELEASE_0_11) {
        bound_library(rw);
    }
}

const Rule RULE_PROVIDER_PINS = {
    .doc = {.name = "provider-pins",
            .applies = FROM_0_11 | ON_TO_1,
            .summary = "Keeps each provider at the release that the state is from",
            .reason = "0.11 could not install the providers that came after it; later releases "
                      "take the newest, which may replace certificates and passwords. So a root "
                      "is pinned, for its children's providers too, to what .terraform/plugins "
                      "shows, or else to the last major that 0.11 could run. Other modules get "
                      "the first release for 0.12 as a lower bound, or a caller's older pin: no "
                      "constraint in the call tree is contradicted. With --to 1, a root of 0.12 "
                      "code is pinned to what "
                      ".terraform/plugins shows.",
            .before = "provider \"aws\" {\n"
                      "  region = \"eu-west-1\"\n"
                      "}",
            .after = "provider \"aws\" {\n"
                     "  region = \"eu-west-1\"\n"
                     "}\n"
                     "\n"
                     "# versions.tf\n"
                     "terraform {\n"
                     "  required_version = \"" UPGRADED_CONSTRAINT "\"\n"
                     "\n"
                     "  required_providers {\n"
                     "    aws = \"~> 2.70\"\n"
                     "  }\n"
                     "}"},
    .finish = constrain_providers,
};
