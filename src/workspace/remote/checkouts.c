/* Finds a package in a folder that --module names, or in a repository among the PATHs. Either may
 * hold another version than the call asks for, and is then not used. */
#include "os/file.h"
#include "os/path.h"
#include "workspace/disk/surroundings.h"
#include "workspace/remote/finder.h"
#include "workspace/remote/git_index.h"

static Sighting doubt_about(const Finder *finder, const Package *package, Str why) {
    Str shown = scope_show(finder->arena, finder->tree->scope, package->real);
    return (Sighting){.doubt =
                          str_format(finder->arena, "%.*s %.*s", STR_ARG(shown), STR_ARG(why))};
}

static Sighting doubt_about_revision(const Finder *finder, const Package *package,
                                     const Request *request, Revision revision) {
    const char *verb = revision == REVISION_OTHER ? "is not" : "may not be";
    Str version = request->version;
    if (!version.size) {
        version = STR("the version in use");
    }
    return doubt_about(finder, package,
                       str_format(finder->arena, "%s at %.*s", verb, STR_ARG(version)));
}

/* --module */

typedef struct GivenUse {
    bool has_several_versions; /* among the calls that it matches */
} GivenUse;

static bool is_meant(RemoteAddress given, const Request *request) {
    RemoteAddress called = request->address;
    return str_equal(given.package, called.package) &&
           (!given.ref.size || str_equal(given.ref, request->version)) &&
           (!given.subfolder.size || path_within(called.subfolder, given.subfolder));
}

static bool has_other_version(const Finder *finder, RemoteAddress given, const Request *request) {
    FOR_VECTOR (module, finder->tree->modules) {
        FOR_VECTOR (call, (*module)->calls) {
            Request other = request_of(finder->arena, call);
            bool is_same = str_equal(other.version, request->version) &&
                           (other.version.size || str_equal(other.constraint, request->constraint));
            if (!is_same && is_meant(given, &other)) {
                return true;
            }
        }
    }
    return false;
}

static const GivenUse *use_of(Finder *finder, const GivenModule *given, RemoteAddress address,
                              const Request *request) {
    GivenUse *use = map_get(&finder->given_uses, given->source);
    if (!use) {
        use = ARENA_NEW(finder->arena, GivenUse);
        use->has_several_versions = has_other_version(finder, address, request);
        map_set(finder->arena, &finder->given_uses, given->source, use);
    }
    return use;
}

/* For a SOURCE with a //subfolder, DIR may be the whole checkout or that folder in it. */
static Str top_of_given(Arena *arena, Str folder, Str subfolder) {
    Str real = path_real(arena, folder);
    if (subfolder.size && !file_exists(path_join(arena, real, subfolder))) {
        return str_without_end(real, str_format(arena, "/%.*s", STR_ARG(subfolder)));
    }
    return real;
}

static Sighting sight_given(Finder *finder, const GivenModule *given, RemoteAddress address,
                            const Request *request) {
    Arena *arena = finder->arena;
    const GivenUse *use = use_of(finder, given, address, request);
    Package *package = package_at(finder, top_of_given(arena, given->folder, address.subfolder));
    Revision revision = compare_checkout(arena, &package->git, request);
    /* The user's word holds where git says nothing, but one folder is not two versions. */
    bool is_ambiguous = revision == REVISION_UNKNOWN && use->has_several_versions;
    if (revision == REVISION_OTHER || is_ambiguous) {
        return doubt_about_revision(finder, package, request, revision);
    }
    return (Sighting){.package = package, .version = request->version};
}

Sighting find_given(Finder *finder, const Request *request) {
    Sighting best = {0};
    bool has_own_ref = false;
    FOR_VECTOR (given, finder->tree->scope->remote.given) {
        RemoteAddress address = remote_address(finder->arena, given->source);
        if (!is_meant(address, request)) {
            continue;
        }
        Sighting sighting = sight_given(finder, given, address, request);
        if (!best.package || (sighting.package && !has_own_ref)) {
            best = sighting;
            has_own_ref = address.ref.size > 0;
        }
    }
    return best;
}

void report_unused_given(Finder *finder) {
    Arena *arena = finder->arena;
    FOR_VECTOR (given, finder->tree->scope->remote.given) {
        if (!map_get(&finder->given_uses, given->source)) {
            Str source = source_without_secrets(arena, given->source);
            Str message =
                str_format(arena, "no call has the source %s that --module gives for this folder",
                           source.data);
            Diagnostic warning = file_problem(given->folder, message, (Str){0});
            warning.level = LEVEL_WARNING;
            warning.rule = "remote-modules";
            VECTOR_PUSH(arena, finder->tree->problems, warning);
        }
    }
}

/* Repositories among the PATHs */

typedef VECTOR(Package *) Packages;

static void add_checkout(Finder *finder, Str real) {
    Package *package = package_at(finder, real);
    FOR_VECTOR (remote, package->git.packages) {
        void **place = map_place(finder->arena, &finder->checkouts, *remote);
        if (!*place) {
            *place = ARENA_NEW(finder->arena, Packages);
        }
        Packages *packages = *place;
        VECTOR_PUSH(finder->arena, *packages, package);
    }
}

static void add_checkout_above(Finder *finder, Str real, Map *seen) {
    for (; !path_is_root(real) && !map_get(seen, real); real = path_parent(real)) {
        map_set(finder->arena, seen, real, finder);
        if (is_repository(finder->arena, real)) {
            add_checkout(finder, real);
            return;
        }
    }
}

static void list_checkouts(Finder *finder) {
    const Tree *tree = finder->tree;
    finder->has_checkouts = true;
    Map seen = {0};
    FOR_VECTOR (root, tree->scope->roots) {
        add_checkout_above(finder, (*root)->real, &seen);
    }
    FOR_VECTOR (folder, tree->folders) {
        if ((*folder)->is_repository) {
            add_checkout_above(finder, (*folder)->real, &seen);
        }
    }
}

static Sighting sight_checkout(Finder *finder, Package *package, const Request *request) {
    Revision revision = compare_checkout(finder->arena, &package->git, request);
    if (revision != REVISION_SAME) {
        return doubt_about_revision(finder, package, request, revision);
    }
    /* Edits on a branch are on their way to its callers. They never reach a tag or a copy. */
    bool vendors = finder->tree->scope->remote.vendors;
    if ((vendors || is_fixed_version(request->version)) &&
        has_uncommitted_changes(finder->arena, package, vendors)) {
        return doubt_about(finder, package, STR("has changes that are not committed"));
    }
    return (Sighting){.package = package, .version = request->version};
}

Sighting find_checkout(Finder *finder, const Request *request) {
    if (!finder->has_checkouts) {
        list_checkouts(finder);
    }
    const Packages *packages = map_get(&finder->checkouts, repository_of(finder->arena, request));
    Sighting sighting = {0};
    for (size_t i = 0; packages && i < packages->count && !sighting.package; i++) {
        sighting = sight_checkout(finder, packages->items[i], request);
    }
    return sighting;
}
