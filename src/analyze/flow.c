#include "analyze/flow.h"

#include "analyze/reference.h"
#include "analyze/symbols.h"
#include "ast/language.h"
#include "ast/walk.h"
#include "schema/functions.h"

static Symbol *target_of(const Unit *unit, Symbol *owner, const Node *attribute) {
    const Node *block = item_block(attribute);
    Str name = item_name(attribute);
    if (!block || item_block(block)) {
        return NULL;
    }
    if (!owner) {
        return item_is(block, "locals") ? find_symbol(unit->module, SYMBOL_LOCAL, name) : NULL;
    }
    if (owner->kind == SYMBOL_CALL) {
        bool meta = unit->legacy ? attribute_role(attribute) != ROLE_EXPRESSION
                                 : is_reserved_variable_name(name);
        return owner->callee && !meta ? find_symbol(owner->callee, SYMBOL_VARIABLE, name) : NULL;
    }
    return (owner->kind == SYMBOL_VARIABLE && str_is(name, "default")) ||
                   (owner->kind == SYMBOL_OUTPUT && str_is(name, "value"))
               ? owner
               : NULL;
}

static void add_values(Symbols *values, Unit *unit, Symbol *owner, Node *item) {
    Arena *arena = arena_of(unit->module);
    if (item->kind == NODE_BLOCK) {
        if (owner && owner->kind == SYMBOL_RESOURCE && item_is(item, "lifecycle") &&
            item_block(item) == owner->node) {
            owner->lifecycle = item;
        }
        FOR_CHILDREN (inner, item_value(item)) {
            add_values(values, unit, owner, inner);
        }
        return;
    }
    item->symbol = NULL;
    Role role = attribute_role(item);
    bool describes = role == ROLE_LITERAL && owner && item_is(item, "description") &&
                     node_is(item_value(item), NODE_STRING);
    if (role == ROLE_KEYWORD || describes) {
        return;
    }
    Symbol *value = item->symbol = ARENA_NEW(arena, Symbol);
    *value = (Symbol){.kind = SYMBOL_VALUE, .name = item_name(item), .unit = unit, .node = item};
    value->owner = owner;
    value->target = target_of(unit, owner, item);
    if (value->target) {
        VECTOR_PUSH(arena, value->target->inputs, value);
    } else if (unit->role == FILE_VARIABLES && !item_block(item)) {
        Symbols variables = variables_set_by(unit, value->name);
        FOR_VECTOR (variable, variables) {
            value->target = *variable;
            VECTOR_PUSH(arena, value->target->inputs, value);
        }
    }
    if (owner && owner->kind >= SYMBOL_RESOURCE && !item_block(item_block(item)) &&
        (item_is(item, "count") || (!unit->legacy && item_is(item, "for_each")))) {
        owner->count = item;
    }
    VECTOR_PUSH(arena, *values, value);
}

static void resolve_inputs(Symbol *value) {
    Module *module = value->unit->module;
    FOR_TREE (node, item_value(value->node)) {
        if (node->kind == NODE_CALL) {
            node->function = function_find(node->text);
        } else if (node->kind == NODE_REFERENCE) {
            node->symbol = resolve_reference(module, value->owner, node);
            Symbol *input = node->symbol && node->symbol->kind >= SYMBOL_CALL
                                ? argument_read_by(node)
                                : node->symbol;
            if (input) {
                input->readers++;
                VECTOR_PUSH(arena_of(module), value->inputs, input);
            }
        }
    }
}

typedef struct Visit {
    Symbol *symbol;
    size_t next_input;
} Visit;

/* Depth first, with a stack of its own, since locals may chain to any length. */
static Symbols sort_by_inputs(Project *project, Symbols roots, bool through_variables) {
    Arena *arena = project->memory.arena;
    const uint8_t open = through_variables ? 1 : 3;
    Symbols sorted = {0};
    VECTOR(Visit) stack = {0};
    FOR_VECTOR (root, roots) {
        for (Symbol *next = *root; next || stack.count;) {
            project->has_cycle |= next && next->visit == open;
            if (next && next->visit < open) {
                next->visit = open;
                VECTOR_PUSH(arena, stack, (Visit){next, 0});
            }
            next = NULL;
            Visit *top = stack.count ? &stack.items[stack.count - 1] : NULL;
            if (top && top->next_input < top->symbol->inputs.count &&
                (through_variables || top->symbol->kind != SYMBOL_VARIABLE)) {
                next = top->symbol->inputs.items[top->next_input++];
            } else if (top) {
                top->symbol->visit++;
                VECTOR_PUSH(arena, sorted, top->symbol);
                stack.count--;
            }
        }
    }
    return sorted;
}

void build_flow(Project *project) {
    Symbols all = {0};
    FOR_VECTOR (module, project->modules) {
        for (size_t i = 0; (*module)->parsed && i < (*module)->units.count; i++) {
            Unit *unit = (*module)->units.items[i];
            FOR_CHILDREN (item, unit->root) {
                add_values(&all, unit, symbol_of_block(item), item);
            }
        }
    }
    FOR_VECTOR (value, all) {
        resolve_inputs(*value);
    }
    FOR_VECTOR (module, project->modules) {
        FOR_VECTOR (symbol, (*module)->symbols) {
            if ((*symbol)->kind <= SYMBOL_OUTPUT) {
                VECTOR_PUSH(project->memory.arena, all, *symbol);
            }
        }
    }
    /* One call of a module may feed another, which looks like a cycle. Sorting again moves the
     * break to a variable, whose declaration says the most about it. */
    project->ordered = sort_by_inputs(project, all, true);
    if (project->has_cycle) {
        project->ordered = sort_by_inputs(project, project->ordered, false);
    }
}
