/* Works out which calls are remote and which roots reach them, and asks each place in turn. */
#include "workspace/remote/link.h"

#include "os/path.h"
#include "workspace/remote/editions.h"

/* A call as Terraform sees it, with what override files say of it. */
static void merge_call(Arena *arena, FoundCalls *merged, Map *by_name, const FoundCall *call) {
    FoundCall *known = map_get(by_name, call->name);
    if (!known) {
        VECTOR_PUSH(arena, *merged, *call);
        map_set(arena, by_name, call->name, &merged->items[merged->count - 1]);
    } else if (call->is_override) {
        known->source = call->source.size ? call->source : known->source;
        known->version = call->version.size ? call->version : known->version;
        known->is_in_json |= call->is_in_json;
    }
}

static FoundCalls merged_calls(Arena *arena, const TreeModule *module) {
    FoundCalls merged = {0};
    Map by_name = {0};
    VECTOR_RESERVE(arena, merged, module->calls.count);
    FOR_VECTOR (call, module->calls) {
        if (!call->is_override) {
            merge_call(arena, &merged, &by_name, call);
        }
    }
    FOR_VECTOR (call, module->calls) {
        if (call->is_override) {
            merge_call(arena, &merged, &by_name, call);
        }
    }
    return merged;
}

static Map callees_by_source(Arena *arena, const TreeModule *module) {
    Map callees = {0};
    FOR_VECTOR (link, module->links) {
        map_set(arena, &callees, link->source, link->callee);
    }
    return callees;
}

static void index_local_calls(Finder *finder, Arena *scratch, size_t end) {
    for (; finder->indexed_modules < end; finder->indexed_modules++) {
        TreeModule *module = finder->tree->modules.items[finder->indexed_modules];
        Map callees = callees_by_source(scratch, module);
        FOR_VECTOR (call, module->calls) {
            TreeModule *callee = map_get(&callees, call->source);
            if (callee) {
                VECTOR_PUSH(finder->arena, callee->remotes.callers, (Caller){module, call->name});
            }
        }
    }
}

/* One route from the module itself, and from each that calls it, directly or not. */
static Routes routes_to(Arena *scratch, TreeModule *module) {
    Routes routes = {0};
    Map seen = {0};
    VECTOR_PUSH(scratch, routes, (Route){module, STR("")});
    for (size_t i = 0; i < routes.count; i++) {
        Route below = routes.items[i];
        FOR_VECTOR (caller, below.root->remotes.callers) {
            Str address = {(const char *)&caller->module, sizeof(TreeModule *)};
            void **place = map_place(scratch, &seen, str_copy(scratch, address));
            if (!*place && caller->module != module) {
                *place = caller->module;
                Str key = str_format(scratch, "%.*s.%s", STR_ARG(caller->call), below.key.data);
                VECTOR_PUSH(scratch, routes, (Route){caller->module, key});
            }
        }
    }
    return routes;
}

static Sighting either(Sighting first, Sighting second) {
    bool is_second_better = !first.package && (second.package || !first.doubt.size);
    return is_second_better ? second : first;
}

/* A copy is best made of what Terraform ran. Else a checkout in the PATHs comes first, so that it
 * is upgraded with its callers in sight. */
static Sighting find_package(Finder *finder, const Request *request, Routes routes) {
    Sighting sighting = find_given(finder, request);
    if (!sighting.package && !finder->tree->scope->remote.vendors) {
        sighting = either(sighting, find_checkout(finder, request));
    }
    if (!sighting.package) {
        sighting = either(sighting, find_download(finder, request, routes));
    }
    if (!sighting.package && finder->tree->scope->remote.vendors) {
        sighting = either(sighting, find_checkout(finder, request));
    }
    return sighting;
}

/* NULL unless the package lies in the PATHs, where this run upgrades it anyway. */
static TreeModule *module_in_paths(Tree *tree, const Package *package, Str subfolder) {
    const Folder *folder =
        map_get(&tree->folders_by_path, path_follow(tree->arena, package->real, subfolder));
    bool is_upgraded =
        folder && folder->has_configuration && folder->module && folder->module->wanted;
    return is_upgraded ? folder->module : NULL;
}

/* And not in another repository that lies within it. */
static bool is_in_checkout(const Tree *tree, const TreeModule *module, const Package *package) {
    Str real = module->folder->real;
    for (; path_within(real, package->real) && real.size > package->real.size;
         real = path_parent(real)) {
        const Folder *folder = map_get(&tree->folders_by_path, real);
        if (folder && folder->is_repository) {
            return false;
        }
    }
    return package->git.folder.size && str_equal(real, package->real);
}

static Str local_source(Arena *arena, const TreeModule *caller, const TreeModule *callee) {
    Str way = path_relative(arena, module_place(arena, caller), module_place(arena, callee));
    if (str_among(way, ". ..")) {
        return str_format(arena, "%s/", way.data);
    }
    return is_relative_source(way) ? way : str_format(arena, "./%s", way.data);
}

static TreeRemoteCall resolve(Finder *finder, TreeModule *caller, const Request *request,
                              Routes routes) {
    Tree *tree = finder->tree;
    Sighting sighting = find_package(finder, request, routes);
    TreeRemoteCall found = {
        .call = {.name = request->name, .source = request->source, .doubt = sighting.doubt}};
    if (!sighting.package) {
        return found;
    }
    Str subfolder = request->address.subfolder;
    bool vendors = tree->scope->remote.vendors;
    if (!vendors) {
        found.callee = module_in_paths(tree, sighting.package, subfolder);
        found.call.is_upgraded_too = found.callee != NULL;
        found.call.is_own_branch = found.callee && !is_fixed_version(request->version) &&
                                   is_in_checkout(tree, caller, sighting.package);
    }
    if (!found.callee) {
        Edition *edition = edition_for(finder, caller, request, sighting);
        found.callee = edition_module(tree, edition, subfolder);
    }
    if (!found.callee) {
        Str folder = path_join(finder->arena, sighting.package->real, subfolder);
        found.call.doubt = str_format(finder->arena, "%s holds no module",
                                      scope_show(finder->arena, tree->scope, folder).data);
    } else if (vendors) {
        found.call.copy = local_source(finder->arena, caller, found.callee);
    }
    return found;
}

static void note_roots(Arena *arena, TreeModule *module, Routes routes) {
    FOR_VECTOR (route, routes) {
        if (!route->root->remotes.callers.count) {
            VECTOR_PUSH(arena, module->remotes.roots, route->root->folder->real);
        }
    }
}

static void link_module(Finder *finder, Arena *scratch, TreeModule *module) {
    Arena *arena = finder->arena;
    Map local_callees = callees_by_source(scratch, module);
    FoundCalls calls = merged_calls(scratch, module);
    Routes routes = routes_to(scratch, module);
    FOR_VECTOR (call, calls) {
        Request request = request_of(arena, call);
        if (!request.address.package.size || map_get(&local_callees, call->source)) {
            continue;
        }
        TreeRemoteCall found = resolve(finder, module, &request, routes);
        found.call.is_in_json = call->is_in_json;
        VECTOR_PUSH(arena, module->remotes.calls, found);
        if (found.callee) {
            VECTOR_PUSH(arena, found.callee->remotes.callers, (Caller){module, call->name});
            VECTOR_PUSH(arena, module->links, (TreeLink){call->source, found.callee, call->name});
            tree_join(module, found.callee);
        } else if (!module->remotes.roots.count) {
            note_roots(arena, module, routes);
        }
    }
}

static bool may_have_remote_call(const TreeModule *module) {
    FOR_VECTOR (call, module->calls) {
        if (call->source.size && !is_relative_source(call->source)) {
            return true;
        }
    }
    return false;
}

void link_remote_calls(Finder *finder) {
    Arena scratch = {0};
    const size_t end = finder->tree->modules.count;
    for (; finder->searched_modules < end; finder->searched_modules++) {
        TreeModule *module = finder->tree->modules.items[finder->searched_modules];
        if (may_have_remote_call(module)) {
            index_local_calls(finder, &scratch, end);
            link_module(finder, &scratch, module);
            arena_reset(&scratch);
        }
    }
    arena_free(&scratch);
}

InputRemotes remotes_of(Arena *arena, const Scope *scope, const TreeModule *module) {
    const Edition *edition = module->remotes.edition;
    InputRemotes remotes = {.is_remote = edition != NULL};
    if (edition && edition->copy.size) {
        remotes.copy_path = scope_show(arena, scope, module_place(arena, module));
    }
    FOR_VECTOR (found, module->remotes.calls) {
        RemoteCall call = found->call;
        if (found->callee) {
            call.is_seen = true;
            call.callee = found->callee->index;
        }
        VECTOR_PUSH(arena, remotes.calls, call);
    }
    FOR_VECTOR (call, remotes.calls) {
        map_set(arena, &remotes.calls_by_name, call->name, call);
    }
    FOR_VECTOR (root, module->remotes.roots) {
        VECTOR_PUSH(arena, remotes.roots, scope_show(arena, scope, *root));
    }
    return remotes;
}
