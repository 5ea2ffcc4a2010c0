/* Carries over what orders a resource's destruction once its code is gone. 0.11 stored references
 * such as "aws_subnet.a.*" and "module.net", and 1.x stores the whole addresses of resources. */
#include "stages/state/conversion.h"

#include "syntax/tree/walk.h"

typedef struct Dependencies {
    Conversion *conversion;
    const Resource *resource;
    Buffer array;
    Map added;
} Dependencies;

static void add_address(Dependencies *all, Str address) {
    Arena *arena = all->conversion->scratch;
    if (address.size && !str_equal(address, all->resource->address) &&
        !map_get(&all->added, address)) {
        map_set(arena, &all->added, address, all);
        add_element(&all->array, quote_json(arena, address));
    }
}

static Str symbol_key(const Symbol *symbol) {
    return (Str){(const char *)&symbol->node, sizeof(void *)};
}

/* The call of which a reference reads an output, or else what it names. */
static const Symbol *read_by(const Module *module, const Node *reference) {
    if (str_is(reference->text, "module") && reference->first) {
        return map_get(&module->names[SYMBOL_CALL], reference->first->text);
    }
    return reference->symbol;
}

/* All in the caller that the call's arguments depend on, directly or not. */
static const Map *reached_by(Conversion *conversion, const Site *site) {
    Arena *arena = conversion->arena;
    Map *reached = map_get(&conversion->reached_by_calls, site->prefix);
    if (reached) {
        return reached;
    }
    reached = ARENA_NEW(arena, Map);
    map_set(arena, &conversion->reached_by_calls, site->prefix, reached);
    VECTOR(const Symbol *) waiting = {0};
    VECTOR_PUSH(conversion->scratch, waiting, site->call);
    while (waiting.count) {
        const Node *declaration = waiting.items[--waiting.count]->node;
        FOR_TREE (node, declaration) {
            const Symbol *next =
                node->kind == NODE_REFERENCE ? read_by(site->caller->code, node) : NULL;
            if (next && next->node && !map_get(reached, symbol_key(next))) {
                map_set(arena, reached, symbol_key(next), reached);
                VECTOR_PUSH(conversion->scratch, waiting, next);
            }
        }
    }
    return reached;
}

/* A resource may both feed a module and read it. To depend on all of that one would make a cycle,
 * and Terraform works out from the code what it does depend on. */
static void add_module(Dependencies *all, Str name) {
    const Site *site = site_called(all->conversion, all->resource->site, name);
    const Symbol *own = all->resource->symbol;
    if (!all->resource->site->code && !all->resource->site->is_gone) {
        return;
    }
    if (own && site->call && map_get(reached_by(all->conversion, site), symbol_key(own))) {
        return;
    }
    FOR_VECTOR (inner, site->resources) {
        add_address(all, (*inner)->address);
    }
}

static Str take_name(Str *reference) {
    Str name = str_cut(reference, '.');
    return str_cut(&name, '[');
}

static void add_reference(Dependencies *all, Str reference) {
    bool is_data = str_starts(reference, STR("data."));
    reference = str_without_start(reference, STR("data."));
    Str type = take_name(&reference);
    Str name = take_name(&reference);
    if (str_is(type, "module")) {
        add_module(all, name);
        return;
    }
    Str address = address_in(all->conversion->scratch, all->resource->site, is_data, type, name);
    const Resource *other = map_get(&all->conversion->by_old_address, address);
    if (other) {
        add_address(all, other->address);
    }
}

Json dependencies_of(Conversion *conversion, const Resource *resource, const StateObject *object) {
    Arena *arena = conversion->scratch;
    Dependencies all = {conversion, resource, open_json(arena, '['), {0}};
    Json holder = conversion->state->format == 3 ? object->resource : object->entry;
    FOR_JSON (reference, view_member(holder, "depends_on")) {
        add_reference(&all, view_text(arena, reference.value));
    }
    FOR_JSON (stored, view_member(holder, "dependencies")) {
        Str address = view_text(arena, stored.value);
        const Resource *other = map_get(&conversion->by_old_address, address);
        add_address(&all, other ? other->address : address);
    }
    return all.added.count ? close_json(&all.array) : (Json){0};
}
