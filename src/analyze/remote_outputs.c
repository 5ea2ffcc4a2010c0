/* The evidence, best first: the code of the roots that write the state, the local file that the
 * data source names, and what the reader's own state remembers. */
#include "analyze/remote_outputs.h"

#include "analyze/parts.h"
#include "analyze/reference.h"
#include "analyze/stored.h"
#include "analyze/symbols.h"

Node *remote_output_step(const Unit *unit, const Node *reference) {
    Node *step = address_of(reference).attribute;
    if (!node_is(step, NODE_FIELD)) {
        return NULL;
    }
    bool is_0_11_form = unit->release == RELEASE_0_11 && !node_has(step, FLAG_MADE);
    if (is_0_11_form) {
        /* The data source's own attributes hide outputs of these names. */
        bool is_own = str_among(step->text, "config defaults") ||
                      (str_is(step->text, "id") && !node_is(step->next, NODE_FIELD));
        return is_own ? NULL : step;
    }
    return str_is(step->text, "outputs") && node_is(step->next, NODE_FIELD) ? step->next : NULL;
}

/* A file that several modules link to must come out the same for each, so it goes by none. */
static bool is_shared(const Unit *unit) {
    return unit->input && unit->input->shared_id;
}

static const StateLink *link_of(const Unit *unit, const Node *reference) {
    if (is_shared(unit)) {
        return NULL;
    }
    return map_get(&unit->module->input->state_links, address_of(reference).name->text);
}

Symbols remote_output_symbols(const Unit *unit, const Node *reference) {
    Symbols outputs = {0};
    const StateLink *link = link_of(unit, reference);
    const Node *name = remote_output_step(unit, reference);
    if (!link || !name) {
        return outputs;
    }
    FOR_VECTOR (index, link->producers) {
        const Module *producer = unit->module->project->modules.items[*index];
        Symbol *output = find_symbol(producer, SYMBOL_OUTPUT, name->text);
        if (output) {
            VECTOR_PUSH(arena_of(unit->module), outputs, output);
        }
    }
    return outputs;
}

static bool are_producers_parsed(const Project *project, const StateLink *link) {
    FOR_VECTOR (index, link->producers) {
        if (!project->modules.items[*index]->parsed) {
            return false;
        }
    }
    return true;
}

/* A producer that lacks the output is not the one that is meant. Gives TYPE_NONE if all do. */
static const Type *type_from_link(const Unit *unit, const Node *reference, const StateLink *link) {
    Arena *arena = arena_of(unit->module);
    if (!are_producers_parsed(unit->module->project, link)) {
        return &TYPE_NONE;
    }
    const Type *type = &TYPE_NONE;
    Symbols outputs = remote_output_symbols(unit, reference);
    FOR_VECTOR (output, outputs) {
        /* Where roots read each other, an output may not have been typed yet. */
        type = type_join(arena, type, (*output)->type ? (*output)->type : &TYPE_FOREIGN);
    }
    Str name = remote_output_step(unit, reference)->text;
    FOR_VECTOR (path, link->files) {
        const Type *stored = stored_output_in_file(unit->module, *path, name);
        if (!stored) {
            return &TYPE_NONE;
        }
        type = type_join(arena, type, stored);
    }
    return type;
}

/* The producer's upgrade turns its bare bools into the digits that 0.11 stored. */
static void as_stored_scalar(Type *scalar) {
    scalar->was = WAS_STRING;
    scalar->now |= NOW_STRING;
    scalar->traits |= IS_OPEN;
    scalar->traits &= ~(unsigned)(IS_BARE_BOOL | IS_VOLATILE | IS_VOLATILE_MERGE);
    if (scalar->shape == SHAPE_UNKNOWN) {
        scalar->traits |= IS_FOREIGN;
    }
}

/* 0.11 read a "true" in a list or a map as "1". A root stored value = [true] with its bool, which
 * was read in the same way. */
static void as_stored_item(Type *scalar) {
    if (type_has(scalar, IS_BOOL_WORD | IS_BARE_BOOL)) {
        scalar->traits |= IS_RESOURCE_FLAG;
    }
    as_stored_scalar(scalar);
}

/* A default is text, and stands in for an output that the state does not have yet. */
static bool may_be_default(const Node *reference, Str output) {
    const Node *defaults = NULL;
    if (reference->symbol) {
        defaults = item_value(object_find(item_value(reference->symbol->node), "defaults"));
    }
    return defaults && (defaults->kind != NODE_OBJECT || object_find_text(defaults, output));
}

const Type *remote_output_type(const Unit *unit, const Node *reference) {
    const Node *name = remote_output_step(unit, reference);
    if (!name || unit->release != RELEASE_0_11 || is_shared(unit)) {
        return &TYPE_FOREIGN;
    }
    const StateLink *link = link_of(unit, reference);
    const Type *type = link ? type_from_link(unit, reference, link) : &TYPE_NONE;
    if (shape_is_uncertain(type->shape) || type->shape == SHAPE_NONE) {
        type = stored_remote_output(reference->symbol, name->text);
    }
    if (!type || shape_is_uncertain(type->shape) || may_be_default(reference, name->text)) {
        return &TYPE_FOREIGN;
    }
    return type_with_scalars(arena_of(unit->module), type,
                             type->item ? as_stored_item : as_stored_scalar);
}
