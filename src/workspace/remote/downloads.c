/* Finds a package in a root's store, .terraform/modules. Up to 0.12, modules.json says what each
 * folder there holds. Today's Terraform writes no such file once it fails to parse a module, so
 * then a folder is known by its git remote, or else by its name, which is the call's key. */
#include "base/limits.h"
#include "os/file.h"
#include "os/listing.h"
#include "os/path.h"
#include "schema/version.h"
#include "workspace/remote/finder.h"
#include "workspace/remote/manifest.h"

#include <stdlib.h>

typedef struct Store {
    Finder *finder;
    Str real;
    Downloads recorded;
    bool is_listed;
    StrVector names; /* of its folders, in order */
} Store;

static Store *store_of(Finder *finder, const TreeModule *root) {
    Arena *arena = finder->arena;
    void **place = map_place(arena, &finder->stores, root->folder->real);
    if (!*place) {
        Store *store = ARENA_NEW(arena, Store);
        store->finder = finder;
        store->real = path_join(arena, root->folder->real, STR(".terraform/modules"));
        Str json = STR("");
        file_read(arena, path_join(arena, store->real, STR("modules.json")), MOST_FILE_BYTES,
                  &json);
        store->recorded = manifest_parse(arena, json);
        *place = store;
    }
    return *place;
}

static bool has_store(const TreeModule *module) {
    return module->folder->has_data_folder && !module->remotes.edition;
}

/* NULL if there is no such folder. */
static Package *package_in(const Store *store, Str folder) {
    Arena *arena = store->finder->arena;
    Str real = path_real(arena, path_join(arena, store->real, folder));
    return real.size ? package_at(store->finder, real) : NULL;
}

static bool answers(const Download *download, const Request *request) {
    if (!str_equal(download->address.package, request->address.package)) {
        return false;
    }
    if (!request->address.is_registry) {
        return str_equal(download->address.ref, request->address.ref);
    }
    if (request->version.size) {
        return str_equal(download->version, request->version) ||
               (!str_contains(download->version, "-") && !str_contains(request->version, "-") &&
                version_of(download->version) == version_of(request->version));
    }
    return constraint_admits(request->constraint, download->version.data);
}

/* The call's own record comes first, and then the newest, which 0.11 would take. */
static bool is_better(const Download *download, const Download *best, Str key) {
    if (!best) {
        return true;
    }
    if (str_equal(download->key, key) != str_equal(best->key, key)) {
        return str_equal(download->key, key);
    }
    return version_of(download->version) > version_of(best->version);
}

static Sighting sight_record(const Store *store, const Download *download, const Request *request) {
    Package *package = package_in(store, download->folder);
    /* A download that failed later may have replaced the folder, and left the record. */
    if (!package ||
        compare_checkout(store->finder->arena, &package->git, request) == REVISION_OTHER) {
        return (Sighting){0};
    }
    Str version = request->address.is_registry ? download->version : request->version;
    return (Sighting){.package = package, .version = version};
}

static Sighting find_recorded(const Store *store, const Request *request, Str key) {
    const Download *best = NULL;
    FOR_VECTOR (download, store->recorded) {
        if (answers(download, request) && is_better(download, best, key)) {
            best = download;
        }
    }
    return best ? sight_record(store, best, request) : (Sighting){0};
}

static void add_folder_name(const ListedName *listed, void *context) {
    Store *store = context;
    if (listed->is_folder && !listed->is_link) {
        Arena *arena = store->finder->arena;
        VECTOR_PUSH(arena, store->names, str_copy(arena, listed->name));
    }
}

static int compare_names(const void *a, const void *b) {
    return str_compare(*(const Str *)a, *(const Str *)b);
}

static StrVector folder_names(Store *store) {
    if (!store->is_listed) {
        store->is_listed = true;
        list_folder(store->real, add_folder_name, store);
        if (store->names.count) {
            qsort(store->names.items, store->names.count, sizeof(Str), compare_names);
        }
    }
    return store->names;
}

static bool is_clone_for(Arena *arena, const Package *package, const Request *request) {
    return package && git_has_remote(&package->git, repository_of(arena, request)) &&
           compare_checkout(arena, &package->git, request) == REVISION_SAME;
}

/* Of two calls with one source, only the first gets a clone. The second gets a bare copy of it. */
static Package *find_clone(Store *store, const Request *request, Str key) {
    Arena *arena = store->finder->arena;
    Package *own = package_in(store, key);
    if (is_clone_for(arena, own, request)) {
        return own;
    }
    StrVector names = folder_names(store);
    FOR_VECTOR (name, names) {
        Package *package = package_in(store, *name);
        if (is_clone_for(arena, package, request)) {
            return package;
        }
    }
    return NULL;
}

static bool is_recorded(const Store *store, Str key) {
    FOR_VECTOR (download, store->recorded) {
        if (path_within(download->folder, key)) {
            return true;
        }
    }
    return false;
}

/* An archive, or a registry's module, may show nothing but the name of its folder. */
static Sighting find_by_key(const Store *store, const Request *request, Str key) {
    Arena *arena = store->finder->arena;
    Package *package = package_in(store, key);
    if (!package || request->address.is_git || is_recorded(store, key)) {
        return (Sighting){0};
    }
    const GitCheckout *git = &package->git;
    Str repository = repository_of(arena, request);
    bool is_other_repository =
        git->folder.size && repository.size && !git_has_remote(git, repository);
    if (is_other_repository || compare_checkout(arena, git, request) == REVISION_OTHER) {
        return (Sighting){0};
    }
    Sighting sighting = {.package = package, .version = request->version};
    StrVector tags = git_cloned_tags(arena, git);
    if (!sighting.version.size && tags.count == 1) {
        sighting.version = str_copy(arena, str_without_start(tags.items[0], STR("v")));
        if (!constraint_admits(request->constraint, sighting.version.data)) {
            return (Sighting){0};
        }
    }
    return sighting;
}

static Sighting find_in_store(Store *store, const Request *request, Str key) {
    Sighting sighting = find_recorded(store, request, key);
    if (!sighting.package) {
        sighting = (Sighting){find_clone(store, request, key), .version = request->version};
    }
    if (!sighting.package) {
        sighting = find_by_key(store, request, key);
    }
    return sighting;
}

/* A tag is the same for every root, so any root's download of it will do. */
static Sighting find_in_any_store(Finder *finder, const Request *request) {
    Arena *arena = finder->arena;
    Str wanted = str_format(arena, "%.*s %.*s", STR_ARG(request->address.package),
                            STR_ARG(request->version));
    Sighting *found = map_get(&finder->shared_downloads, wanted);
    if (found) {
        return *found;
    }
    found = ARENA_NEW(arena, Sighting);
    map_set(arena, &finder->shared_downloads, wanted, found);
    FOR_VECTOR (module, finder->tree->modules) {
        if (!found->package && has_store(*module)) {
            /* No call has this key. */
            *found = find_in_store(store_of(finder, *module), request, STR(" "));
        }
    }
    return *found;
}

Sighting find_download(Finder *finder, const Request *request, Routes routes) {
    Arena *arena = finder->arena;
    Sighting first = {0};
    FOR_VECTOR (route, routes) {
        if (!has_store(route->root)) {
            continue;
        }
        Str key = str_format(arena, "%.*s%.*s", STR_ARG(route->key), STR_ARG(request->name));
        Sighting sighting = find_in_store(store_of(finder, route->root), request, key);
        if (!first.package) {
            first = sighting;
        } else if (sighting.package && !str_equal(identity_of(arena, request, first),
                                                  identity_of(arena, request, sighting))) {
            return (Sighting){.doubt = STR("its roots have downloaded different versions of it")};
        }
    }
    if (!first.package && is_fixed_version(request->version)) {
        return find_in_any_store(finder, request);
    }
    return first;
}
