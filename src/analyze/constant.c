#include "analyze/constant.h"

#include "analyze/reference.h"
#include "ast/walk.h"
#include "base/buffer.h"

/* Locals may chain to any length. Past this many, nothing is known. */
enum { LONGEST_CHAIN = 100 };

static Constancy constancy_within(const Node *expression, unsigned depth);

/* The one expression that a local or an output has, or NULL for anything else. */
static const Node *definition_of(const Symbol *symbol) {
    bool is_named_value = symbol && (symbol->kind == SYMBOL_LOCAL || symbol->kind == SYMBOL_OUTPUT);
    return is_named_value && symbol->inputs.count == 1 ? item_value(symbol->inputs.items[0]->node)
                                                       : NULL;
}

static Constancy constancy_of_reference(const Node *reference, unsigned depth) {
    if (str_is(reference->text, "terraform")) {
        return CONSTANT_IN_WORKSPACE;
    }
    if (str_is(reference->text, "path")) {
        return CONSTANT;
    }
    Symbol *symbol = reference->symbol;
    const Node *definition = definition_of(symbol);
    if (!definition || depth > LONGEST_CHAIN) {
        return NOT_CONSTANT;
    }
    if (!symbol->constancy) {
        symbol->constancy = NOT_CONSTANT; /* for a cycle */
        symbol->constancy = (uint8_t)constancy_within(definition, depth + 1);
    }
    return (Constancy)symbol->constancy;
}

static Constancy constancy_within(const Node *expression, unsigned depth) {
    Constancy whole = CONSTANT;
    FOR_TREE (node, expression) {
        Constancy part = CONSTANT;
        if (node->kind == NODE_REFERENCE) {
            part = constancy_of_reference(node, depth);
        }
        if (part == NOT_CONSTANT) {
            return NOT_CONSTANT;
        }
        if (part == CONSTANT_IN_WORKSPACE) {
            whole = part;
        }
    }
    return whole;
}

Constancy constancy_of(const Node *expression) {
    return constancy_within(expression, 0);
}

const Node *expression_behind(const Node *node) {
    for (unsigned steps = 0; steps < LONGEST_CHAIN; steps++) {
        node = node_unparenthesised(node);
        const Symbol *symbol = node->kind == NODE_REFERENCE ? node->symbol : NULL;
        size_t names = symbol && symbol->kind == SYMBOL_OUTPUT ? 2 : 1;
        if (node_lone_interpolation(node)) {
            node = node->first;
        } else if (definition_of(symbol) && node_count(node) == names) {
            node = definition_of(symbol);
        } else {
            break;
        }
    }
    return node;
}

/* Spells a path out from the module's folder. A relative one starts where Terraform runs. */
static bool spell_path(const Module *module, Buffer *path, const Node *node, unsigned depth) {
    node = expression_behind(node);
    bool runs_here = !module->callers.count;
    if (node->kind == NODE_STRING || node->kind == NODE_TEXT) {
        bool is_relative = !str_starts(node->text, STR("/")) && !str_starts(node->text, STR("~"));
        bool fits = path->size || (runs_here && is_relative);
        buffer_add(path, node->text);
        return fits && !memchr(node->text.data, '\0', node->text.size);
    }
    if (node->kind == NODE_TEMPLATE && depth < LONGEST_CHAIN / 20) {
        FOR_CHILDREN (part, node) {
            if (!spell_path(module, path, part, depth + 1)) {
                return false;
            }
        }
        return true;
    }
    bool is_folder =
        reference_is(node, "path", "module") || (runs_here && reference_is(node, "path", "root"));
    buffer_add_char(path, '.');
    return is_folder && path->size == 1;
}

bool read_constant_file(const Module *module, const Node *path, Str *bytes) {
    const InputModule *input = module->input;
    Buffer way = buffer_new(arena_of(module), 0);
    return input->read && spell_path(module, &way, path, 0) &&
           input->read(arena_of(module), input->real, buffer_text(&way), bytes);
}
