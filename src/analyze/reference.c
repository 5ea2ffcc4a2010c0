/* Finds the declaration that a reference names, and takes references to resources apart. */
#include "analyze/reference.h"

#include "analyze/symbols.h"
#include "schema/facts.h"

static Str name_in(const Node *step) {
    if (!step || step->kind == NODE_SPLAT) {
        return (Str){0};
    }
    return step->text;
}

/* module.CALL.OUTPUT */
static Symbol *resolve_output(const Module *module, const Node *call_name) {
    Symbol *call = find_symbol(module, SYMBOL_CALL, name_in(call_name));
    if (!call || !call->callee || !call_name->next) {
        return call;
    }
    /* With for_each, module.web.blue is the instance "blue", and not an output. */
    if (call->unit->release != RELEASE_0_11 && object_find(item_value(call->node), "for_each")) {
        return call;
    }
    Symbol *output = find_symbol(call->callee, SYMBOL_OUTPUT, name_in(call_name->next));
    return output ? output : call;
}

Symbol *resolve_reference(const Module *module, Symbol *owner, const Node *reference) {
    Str root = reference->text;
    const Node *step = reference->first;
    if (!step) {
        return NULL;
    }
    if (str_is(root, "var")) {
        return map_get(&module->names[SYMBOL_VARIABLE], name_in(step));
    }
    if (str_is(root, "local")) {
        return map_get(&module->names[SYMBOL_LOCAL], name_in(step));
    }
    if (str_is(root, "module")) {
        return resolve_output(module, step);
    }
    if (str_is(root, "self")) {
        return symbol_is(owner, SYMBOL_RESOURCE) ? owner : NULL;
    }
    if (str_is(root, "data")) {
        /* A block that lacks a label has the empty name, which a missing step must not find. */
        return step->next ? find_resource(module, SYMBOL_DATA, name_in(step), name_in(step->next))
                          : NULL;
    }
    return find_resource(module, SYMBOL_RESOURCE, root, name_in(step));
}

bool is_resource_reference(const Node *reference) {
    if (reference->symbol) {
        return is_resource_or_data(reference->symbol);
    }
    bool has_name_and_attribute = reference->first && reference->first->next;
    return has_name_and_attribute && node_has(reference, FLAG_INTERPOLATED) &&
           !str_among(reference->text, "var local module self count path terraform");
}

bool is_remote_state_reference(const Node *reference) {
    return str_is(reference->text, "data") && is_resource_reference(reference) &&
           str_is(reference->first->text, "terraform_remote_state");
}

Address address_of(const Node *reference) {
    if (str_is(reference->text, "self")) {
        return (Address){.attribute = reference->first};
    }
    Node *name = reference->first;
    if (str_is(reference->text, "data")) {
        name = name->next;
    }
    if (name->next && name->next->kind != NODE_FIELD) {
        return (Address){.name = name, .instance = name->next, .attribute = name->next->next};
    }
    return (Address){.name = name, .attribute = name->next};
}

Node *naming_step(const Node *reference) {
    if (symbol_is(reference->symbol, SYMBOL_OUTPUT)) {
        return reference->first->next;
    }
    return reference->first;
}

const Schema *schema_of_reference(const Project *project, const Node *reference) {
    if (reference->symbol) {
        return reference->symbol->node->schema;
    }
    if (str_is(reference->text, "data")) {
        return schema_find(project->schemas, SCHEMA_DATA, reference->first->text);
    }
    return schema_find(project->schemas, SCHEMA_RESOURCE, reference->text);
}

const Schema *schema_read_by(const Project *project, const Node *reference) {
    const Schema *schema = schema_of_reference(project, reference);
    for (const Node *step = address_of(reference).attribute; step; step = step->next) {
        if (step->kind == NODE_FIELD) {
            schema = schema_field(schema, step->text);
        } else if (step->kind == NODE_INDEX && schema_kind(schema) == SCHEMA_LIST) {
            schema = block_schema(schema);
        } else {
            return NULL;
        }
    }
    return schema;
}

/* The values of a resource's own arguments, by name. */
static const Map *arguments_of(Symbol *resource) {
    if (resource->arguments) {
        return resource->arguments;
    }
    Arena *arena = arena_of(resource->unit->module);
    resource->arguments = ARENA_NEW(arena, Map);
    FOR_CHILDREN (item, item_value(resource->node)) {
        if (item->kind == NODE_ATTRIBUTE) {
            map_set(arena, resource->arguments, item_name(item), item->symbol);
        }
    }
    return resource->arguments;
}

Symbol *argument_read_by(const Node *reference) {
    Symbol *resource = reference->symbol;
    if (!is_resource_or_data(resource)) {
        return NULL;
    }
    Str name = name_in(address_of(reference).attribute);
    /* A template's `rendered` is made from its `vars`. */
    Str words = fact_of(&FACTS_DERIVED_ATTRIBUTES, block_label(resource->node, 0));
    if (words.size && str_equal(str_cut(&words, ' '), name)) {
        name = words;
    }
    return map_get(arguments_of(resource), name);
}
