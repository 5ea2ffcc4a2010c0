/* Follows locals and outputs to find what is constant, and spells out constant paths. */
#include "analyze/constant.h"

#include "analyze/reference.h"
#include "analyze/type.h"
#include "base/buffer.h"
#include "syntax/tree/walk.h"

/* Locals may chain to any length. Past this many, nothing is known. */
enum { LONGEST_CHAIN = 100 };

static Constancy constancy_within(const Node *expression, unsigned depth);

/* The one expression that a local or an output has, or NULL for anything else. */
static const Node *definition_of(const Symbol *symbol) {
    bool is_local_or_output = symbol_is(symbol, SYMBOL_LOCAL) || symbol_is(symbol, SYMBOL_OUTPUT);
    if (!is_local_or_output || symbol->inputs.count != 1) {
        return NULL;
    }
    return expression_of(symbol->inputs.items[0]);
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
        symbol->constancy = constancy_within(definition, depth + 1);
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
        if (node_lone_interpolation(node)) {
            node = node->first;
        } else if (node->kind == NODE_REFERENCE && definition_of(node->symbol) &&
                   !naming_step(node)->next) {
            node = definition_of(node->symbol);
        } else {
            break;
        }
    }
    return node;
}

/* A path as it is spelled out, and the module from whose folder it starts. */
typedef struct Spelling {
    Buffer text;
    const Module *start;
} Spelling;

/* Where Terraform runs, which is where a relative path starts. */
static const Module *root_above(const Module *module) {
    for (unsigned level = 0; module->callers.count && level < LONGEST_CHAIN; level++) {
        module = module->callers.items[0]->unit->module;
    }
    return module;
}

static bool spell_text(const Module *module, Spelling *path, Str text) {
    bool is_absolute = str_starts(text, STR("/")) || str_starts(text, STR("~"));
    if (!path->start && !is_absolute) {
        path->start = root_above(module);
    }
    buffer_add(&path->text, text);
    return path->start && !memchr(text.data, '\0', text.size);
}

/* False if the path is computed, or leads out of the tree. */
static bool spell_path(const Module *module, Spelling *path, const Node *node, unsigned depth) {
    enum { DEEPEST = 4 };
    node = expression_behind(node);
    if (node->kind == NODE_STRING || node->kind == NODE_TEXT) {
        return spell_text(module, path, node->text);
    }
    if (node->kind == NODE_TEMPLATE && depth < DEEPEST) {
        FOR_CHILDREN (part, node) {
            if (!spell_path(module, path, part, depth + 1)) {
                return false;
            }
        }
        return true;
    }
    bool is_root = reference_is(node, "path", "root") || reference_is(node, "path", "cwd");
    if (!path->start && (is_root || reference_is(node, "path", "module"))) {
        path->start = is_root ? root_above(module) : module;
        return spell_text(module, path, STR("."));
    }
    if (!node->type || !type_value_count(node->type)) {
        return false;
    }
    return spell_text(module, path, node->type->values[node->type->count - 1]);
}

bool read_named_file(const Module *module, const Node *path, Str *bytes) {
    Arena *arena = arena_of(module);
    Spelling spelling = {.text = buffer_new(arena, 0)};
    if (!spell_path(module, &spelling, path, 0) || !spelling.start) {
        return false;
    }
    const InputModule *input = spelling.start->input;
    return read_beside(arena, input, buffer_text(&spelling.text), bytes);
}
