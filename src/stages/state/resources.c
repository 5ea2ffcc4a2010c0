/* Gathers a state's objects into resources, and finds each one in the code. */
#include "stages/state/conversion.h"

#include "analyze/symbols.h"
#include "schema/migration.h"
#include "syntax/tree/language.h"

/* Modules */

static bool is_seen(const Module *module) {
    return module && module->parsed && !module->refused && module->symbols.count;
}

Site *site_called(Conversion *conversion, const Site *caller, Str name) {
    Arena *arena = conversion->arena;
    name = as_identifier(conversion->scratch, name);
    Str prefix =
        str_format(conversion->scratch, "%smodule.%.*s.", caller->prefix.data, STR_ARG(name));
    Site *site = map_get(&conversion->sites, prefix);
    if (site) {
        return site;
    }
    site = ARENA_NEW(arena, Site);
    *site = (Site){.caller = caller, .prefix = str_copy(arena, prefix), .is_gone = caller->is_gone};
    if (caller->code) {
        site->call = find_symbol(caller->code, SYMBOL_CALL, name);
        site->is_gone = !site->call;
    }
    if (site->call && is_seen(site->call->callee)) {
        site->code = site->call->callee;
    }
    map_set(arena, &conversion->sites, site->prefix, site);
    return site;
}

static Site *site_of(Conversion *conversion, const StateModule *module) {
    Site *site = conversion->root;
    FOR_VECTOR (name, module->calls) {
        site = site_called(conversion, site, *name);
    }
    return site;
}

static SymbolKind kind_of(const StateObject *object) {
    return object->is_data ? SYMBOL_DATA : SYMBOL_RESOURCE;
}

static bool is_declared_in(const Module *root, const StateObject *object) {
    StrVector calls = object->module->calls;
    if (calls.count) {
        return find_symbol(root, SYMBOL_CALL, calls.items[0]) != NULL;
    }
    Str name = as_identifier(arena_of(root), object->name);
    return find_resource(root, kind_of(object), object->type, name) != NULL;
}

static size_t count_declared(const Module *root, const State *state) {
    size_t count = 0;
    FOR_VECTOR (object, state->objects) {
        if (is_declared_in(root, object)) {
            count++;
        }
    }
    return count;
}

/* A Terragrunt unit's code is in a folder that it links to by an absolute path. */
static Module *code_of_root(Module *holder, const InputState *input) {
    bool is_in_holder = str_equal(holder->input->real, input->root) && is_seen(holder);
    Module *best = is_in_holder ? holder : NULL;
    size_t most = best ? count_declared(best, input->state) : 0;
    FOR_VECTOR (link, holder->input->links) {
        Module *source = holder->project->modules.items[link->module];
        if (!str_starts(link->source, STR("/")) || !is_seen(source)) {
            continue;
        }
        size_t count = count_declared(source, input->state);
        if (count > most) {
            best = source;
            most = count;
        }
    }
    return best;
}

/* Resources */

Str address_in(Arena *arena, const Site *site, bool is_data, Str type, Str name) {
    return str_format(arena, "%s%s%.*s.%.*s", site->prefix.data, is_data ? "data." : "",
                      STR_ARG(type), STR_ARG(name));
}

/* 0.11 sorts "a.b.0" away from "a.b", so one resource's objects need not come together. */
static void gather(Conversion *conversion) {
    Arena *arena = conversion->arena;
    Map by_place = {0};
    FOR_VECTOR (object, conversion->state->objects) {
        arena_reset(conversion->scratch);
        Str key = str_format(conversion->scratch, "%zu %d %.*s.%.*s", object->module->number,
                             object->is_data, STR_ARG(object->type), STR_ARG(object->name));
        Resource *resource = map_get(&by_place, key);
        if (!resource) {
            resource = ARENA_NEW(arena, Resource);
            *resource = (Resource){.site = site_of(conversion, object->module),
                                   .old_type = object->type,
                                   .new_type = object->type,
                                   .name = object->name,
                                   .is_data = object->is_data};
            map_set(arena, &by_place, str_copy(arena, key), resource);
            map_set(arena, &conversion->by_old_address,
                    address_in(arena, resource->site, object->is_data, object->type, object->name),
                    resource);
            VECTOR_PUSH(arena, conversion->resources, resource);
        }
        VECTOR_PUSH(arena, resource->objects, object);
    }
}

static bool is_in_state(Conversion *conversion, const Resource *beside, Str type, Str name) {
    Str address = address_in(conversion->scratch, beside->site, beside->is_data, type, name);
    return map_get(&conversion->by_old_address, address) != NULL;
}

/* As the code's names are changed: see renamed_names.c. */
static void choose_name(Conversion *conversion, Resource *resource) {
    Str name = as_identifier(conversion->arena, resource->name);
    while (!str_equal(name, resource->name) &&
           is_in_state(conversion, resource, resource->new_type, name)) {
        name = str_format(conversion->arena, "%.*s_", STR_ARG(name));
    }
    resource->name = name;
}

/* Its type changes if the code has the new type under its name, and no longer the old one. */
static void find_in_code(Conversion *conversion, Resource *resource) {
    const Module *code = resource->site->code;
    if (!code) {
        return;
    }
    SymbolKind kind = kind_of(resource->objects.items[0]);
    resource->symbol = find_resource(code, kind, resource->new_type, resource->name);
    if (resource->symbol || resource->is_data) {
        return;
    }
    StrVector types = types_renamed_in_state(conversion->arena, resource->new_type);
    FOR_VECTOR (type, types) {
        const Symbol *renamed = find_resource(code, kind, *type, resource->name);
        if (renamed && !is_in_state(conversion, resource, *type, resource->name)) {
            resource->symbol = renamed;
            resource->new_type = *type;
        }
    }
}

/* It would make init install a provider that the code may have dropped. Any other resource that the
 * code has lost stays, so that Terraform destroys it. */
static bool can_be_dropped(const Resource *resource) {
    bool is_gone = resource->site->is_gone || (resource->site->code && !resource->symbol);
    bool is_only_text = str_among(resource->new_type, "template_file template_cloudinit_config");
    return is_gone && (resource->is_data || is_only_text);
}

void list_resources(Conversion *conversion, Module *holder) {
    Arena *arena = conversion->arena;
    conversion->root = ARENA_NEW(arena, Site);
    *conversion->root = (Site){.code = code_of_root(holder, conversion->input), .prefix = STR("")};
    gather(conversion);
    size_t kept = 0;
    FOR_VECTOR (entry, conversion->resources) {
        Resource *resource = *entry;
        choose_name(conversion, resource);
        find_in_code(conversion, resource);
        if (can_be_dropped(resource)) {
            continue;
        }
        resource->address = address_in(arena, resource->site, resource->is_data, resource->new_type,
                                       resource->name);
        for (const Site *site = resource->site; site->caller; site = site->caller) {
            Site *around = map_get(&conversion->sites, site->prefix);
            VECTOR_PUSH(arena, around->resources, resource);
        }
        conversion->resources.items[kept++] = resource;
    }
    conversion->resources.count = kept;
}
