/* Builds the graph along which values flow, and sorts it. Each arrow below is an input:
 *
 *   variable "size" { default = 2 }         var.size     <- the value `default`
 *   locals { total = "${var.size * 3}" }    the value `total` <- var.size
 *                                           local.total  <- the value `total`
 */
#include "analyze/flow.h"

#include "analyze/reference.h"
#include "analyze/remote_outputs.h"
#include "analyze/scope.h"
#include "analyze/symbols.h"
#include "schema/functions.h"
#include "syntax/tree/language.h"
#include "syntax/tree/walk.h"

/* Nothing reads the graph once the rules are done. */
static Arena *graph_arena(const Project *project) {
    return arena_inner(project->memory.arena);
}

static void add_input(Symbol *symbol, Symbol *input) {
    Inputs *inputs = &symbol->inputs;
    if (inputs->count == inputs->capacity) {
        inputs->capacity = inputs->count * 2 + 1;
        inputs->items =
            arena_grow(graph_arena(symbol->unit->module->project), inputs->items,
                       inputs->count * sizeof(Symbol *), inputs->capacity * sizeof(Symbol *));
    }
    inputs->items[inputs->count++] = input;
}

/* Making a symbol for each value */

static void give_to(Symbol *value, Symbol *target) {
    if (target) {
        value->target = target;
        add_input(target, value);
    }
}

static Symbol *variable_set_by_argument(const Symbol *value) {
    const Module *callee = value->owner->callee;
    bool is_for_terraform = value->unit->release == RELEASE_0_11
                                ? attribute_role(value->node) != ROLE_EXPRESSION
                                : is_reserved_variable_name(value->name);
    if (!callee || is_for_terraform) {
        return NULL;
    }
    return find_symbol(callee, SYMBOL_VARIABLE, value->name);
}

/* For a value that stands directly in a top-level block. */
static void link_in_declaration(Symbol *value, const Node *block) {
    Symbol *owner = value->owner;
    if (!owner) {
        if (item_is(block, "locals")) {
            give_to(value, find_symbol(value->unit->module, SYMBOL_LOCAL, value->name));
        }
    } else if (owner->kind == SYMBOL_CALL) {
        give_to(value, variable_set_by_argument(value));
    } else if (is_resource_or_data(owner)) {
        bool is_for_each = value->unit->release != RELEASE_0_11 && str_is(value->name, "for_each");
        if (is_for_each || str_is(value->name, "count")) {
            owner->count = value->node;
        }
    } else if ((owner->kind == SYMBOL_VARIABLE && str_is(value->name, "default")) ||
               (owner->kind == SYMBOL_OUTPUT && str_is(value->name, "value"))) {
        give_to(value, owner);
    }
}

static void link_to_target(Symbol *value) {
    const Node *block = item_block(value->node);
    if (block && !item_block(block)) {
        link_in_declaration(value, block);
    } else if (!block && value->unit->role == FILE_VARIABLES) {
        Symbols variables = variables_set_by(value->unit, value->name);
        FOR_VECTOR (variable, variables) {
            give_to(value, *variable);
        }
    }
}

/* A keyword is not evaluated, and nothing needs the type of a plain description. */
static bool holds_value(const Symbol *owner, const Node *attribute) {
    Role role = attribute_role(attribute);
    bool is_description = role == ROLE_LITERAL && owner && item_is(attribute, "description") &&
                          node_is(item_value(attribute), NODE_STRING);
    return role != ROLE_KEYWORD && !is_description;
}

static void add_values(Symbols *values, Unit *unit, Symbol *owner, Node *item) {
    if (item->kind == NODE_BLOCK) {
        if (symbol_is(owner, SYMBOL_RESOURCE) && item_is(item, "lifecycle") &&
            item_block(item) == owner->node) {
            owner->lifecycle = item;
        }
        FOR_CHILDREN (inner, item_value(item)) {
            add_values(values, unit, owner, inner);
        }
        return;
    }
    item->symbol = NULL;
    if (!holds_value(owner, item)) {
        return;
    }
    const Project *project = unit->module->project;
    Symbol *value = arena_alloc_raw(graph_arena(project), sizeof *value);
    *value = (Symbol){
        .kind = SYMBOL_VALUE, .name = item_name(item), .unit = unit, .node = item, .owner = owner};
    item->symbol = value;
    link_to_target(value);
    VECTOR_PUSH(project->memory.scratch, *values, value);
}

static void add_values_of_module(Symbols *values, const Module *module) {
    FOR_VECTOR (unit, module->units) {
        if ((*unit)->release != RELEASE_0_11) {
            bind_names(*unit, (*unit)->root);
        }
        FOR_CHILDREN (item, (*unit)->root) {
            add_values(values, *unit, symbol_of_block(item), item);
        }
    }
}

/* Finding what each value reads */

/* A resource is not in the graph, but its arguments are: aws_instance.web.ami reads the value that
 * the resource gives to `ami`. */
static Symbol *input_of(const Node *reference) {
    if (is_named_value(reference->symbol)) {
        return reference->symbol;
    }
    return argument_read_by(reference);
}

static void add_remote_outputs(Symbol *value, const Node *reference) {
    Symbols outputs = remote_output_symbols(value->unit, reference);
    FOR_VECTOR (output, outputs) {
        add_input(value, *output);
        (*output)->has_later_remote_reader |= value->unit->release != RELEASE_0_11;
    }
}

static void resolve_inputs(Symbol *value) {
    const Node *expression = expression_of(value);
    FOR_TREE (node, expression) {
        if (node->kind == NODE_CALL) {
            node->function = function_find(node->text);
        } else if (node->kind == NODE_REFERENCE && !is_bound(node)) {
            node->symbol = resolve_reference(value->unit->module, value->owner, node);
            Symbol *input = input_of(node);
            if (input) {
                input->readers++;
                add_input(value, input);
            }
            if (is_remote_state_reference(node)) {
                add_remote_outputs(value, node);
            }
        }
    }
}

/* Sorting */

typedef enum Visit { NOT_VISITED, BEING_VISITED, VISITED } Visit;

typedef struct Frame {
    Symbol *symbol;
    size_t next_input;
} Frame;

/* A depth-first search. It has a stack of its own, since locals may chain to any length. */
typedef struct Sort {
    Project *project;
    bool stops_at_variables;
    VECTOR(Frame) stack;
    Symbols sorted; /* has room for every symbol */
} Sort;

static void enter(Sort *sort, Symbol *symbol) {
    if (symbol->visit == BEING_VISITED) {
        sort->project->has_cycle = true;
    } else if (symbol->visit == NOT_VISITED) {
        symbol->visit = BEING_VISITED;
        VECTOR_PUSH(sort->project->memory.scratch, sort->stack, (Frame){symbol, 0});
    }
}

static void add_after_its_inputs(Sort *sort, Symbol *first) {
    enter(sort, first);
    while (sort->stack.count) {
        Frame *top = &sort->stack.items[sort->stack.count - 1];
        Symbol *symbol = top->symbol;
        bool stops_here = sort->stops_at_variables && symbol->kind == SYMBOL_VARIABLE;
        if (!stops_here && top->next_input < symbol->inputs.count) {
            enter(sort, symbol->inputs.items[top->next_input++]);
        } else {
            symbol->visit = VISITED;
            sort->sorted.items[sort->sorted.count++] = symbol;
            sort->stack.count--;
        }
    }
}

static Symbols sorted_by_inputs(Sort sort, Symbols all) {
    VECTOR_RESERVE(graph_arena(sort.project), sort.sorted, all.count);
    FOR_VECTOR (symbol, all) {
        add_after_its_inputs(&sort, *symbol);
    }
    return sort.sorted;
}

static void order_symbols(Project *project, Symbols all) {
    project->ordered = sorted_by_inputs((Sort){.project = project}, all);
    if (!project->has_cycle) {
        return;
    }
    /* Calls of a module share its variables, so one call that feeds another looks like a cycle:
     *
     *   module "a" { source = "./m" }
     *   module "b" { source = "./m", zones = "${module.a.zones}" }
     *
     * Sorting again breaks it at a variable, whose declaration says the most about its type. */
    FOR_VECTOR (symbol, project->ordered) {
        (*symbol)->visit = NOT_VISITED;
    }
    Sort again = {.project = project, .stops_at_variables = true};
    project->ordered = sorted_by_inputs(again, project->ordered);
}

void build_flow(Project *project) {
    Symbols all = {0};
    FOR_VECTOR (module, project->modules) {
        if ((*module)->parsed) {
            add_values_of_module(&all, *module);
        }
    }
    FOR_VECTOR (value, all) {
        resolve_inputs(*value);
    }
    FOR_VECTOR (module, project->modules) {
        FOR_VECTOR (symbol, (*module)->symbols) {
            if (is_named_value(*symbol)) {
                VECTOR_PUSH(project->memory.scratch, all, *symbol);
            }
        }
    }
    order_symbols(project, all);
    arena_reset(project->memory.scratch);
}
