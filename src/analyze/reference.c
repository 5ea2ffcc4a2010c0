#include "analyze/reference.h"

#include "analyze/symbols.h"

static Str name_in(const Node *step) {
    return step && step->kind != NODE_SPLAT ? step->text : (Str){0};
}

static Symbol *resolve_output(const Module *module, const Node *step) {
    Symbol *call = find_symbol(module, SYMBOL_CALL, name_in(step));
    Symbol *output =
        call && call->callee && step->next &&
                (call->unit->legacy || !object_find(item_value(call->node), "for_each"))
            ? find_symbol(call->callee, SYMBOL_OUTPUT, name_in(step->next))
            : NULL;
    return output ? output : call;
}

Symbol *resolve_reference(const Module *module, Symbol *owner, const Node *reference) {
    Str root = reference->text;
    const Node *step = reference->first;
    if (!step) {
        return NULL;
    }
    if (str_is(root, "var") || str_is(root, "local")) {
        return find_symbol(module, root.data[0] == 'v' ? SYMBOL_VARIABLE : SYMBOL_LOCAL,
                           name_in(step));
    }
    if (str_is(root, "module")) {
        return resolve_output(module, step);
    }
    if (str_is(root, "self")) {
        return owner && owner->kind == SYMBOL_RESOURCE ? owner : NULL;
    }
    return str_is(root, "data")
               ? find_resource(module, SYMBOL_DATA, name_in(step), name_in(step->next))
               : find_resource(module, SYMBOL_RESOURCE, root, name_in(step));
}

bool is_resource_reference(const Node *reference) {
    if (reference->symbol) {
        return reference->symbol->kind == SYMBOL_RESOURCE || reference->symbol->kind == SYMBOL_DATA;
    }
    const Node *step = reference->first;
    return step && step->next && node_has(reference, FLAG_INTERPOLATED) &&
           !str_among(reference->text, "var local module self count path terraform");
}

bool is_remote_state_reference(const Node *reference) {
    return str_is(reference->text, "data") && is_resource_reference(reference) &&
           str_is(reference->first->text, "terraform_remote_state");
}

Address address_of(const Node *reference) {
    Address address = {.attribute = reference->first};
    if (str_is(reference->text, "self")) {
        return address;
    }
    address.name = str_is(reference->text, "data") ? reference->first->next : reference->first;
    address.attribute = address.name->next;
    if (address.attribute && address.attribute->kind != NODE_FIELD) {
        address.instance = address.attribute;
        address.attribute = address.attribute->next;
    }
    return address;
}

const Schema *schema_of_reference(const Project *project, const Node *reference) {
    if (reference->symbol) {
        return reference->symbol->node->schema;
    }
    return str_is(reference->text, "data")
               ? schema_find(project->schemas, SCHEMA_DATA, reference->first->text)
               : schema_find(project->schemas, SCHEMA_RESOURCE, reference->text);
}

Symbol *argument_read_by(const Node *reference) {
    Symbol *resource = reference->symbol;
    if (!resource || !is_resource_reference(reference)) {
        return NULL;
    }
    if (!resource->arguments) {
        Arena *arena = arena_of(resource->unit->module);
        resource->arguments = ARENA_NEW(arena, Map);
        FOR_CHILDREN (item, item_value(resource->node)) {
            if (item->kind == NODE_ATTRIBUTE) {
                map_set(arena, resource->arguments, item_name(item), item->symbol);
            }
        }
    }
    Str name = name_in(address_of(reference).attribute);
    Str type = block_label(resource->node, 0);
    /* These two results are made from an argument of another name. */
    if (str_is(name, "outputs") && str_is(type, "null_data_source")) {
        name = STR("inputs");
    } else if (str_is(name, "rendered") && str_is(type, "template_file")) {
        name = STR("vars");
    }
    return map_get(resource->arguments, name);
}

bool reference_is(const Node *reference, const char *root, const char *name) {
    return node_is(reference, NODE_REFERENCE) && str_is(reference->text, root) &&
           node_has_one_child(reference) && str_is(reference->first->text, name);
}
