/* Enters what each module declares under its name, links calls to the modules that they name, and
 * tells roots from libraries. */
#include "analyze/symbols.h"

#include "base/buffer.h"
#include "syntax/tree/language.h"

/* Names */

Str name_for_0_12(Arena *arena, SymbolKind kind, Str name) {
    if (kind == SYMBOL_VARIABLE && is_reserved_variable_name(name)) {
        return str_format(arena, "%.*s_", STR_ARG(name));
    }
    return as_identifier(arena, name);
}

/* Looking up */

Symbol *find_symbol(const Module *module, SymbolKind kind, Str name) {
    Symbol *symbol = map_get(&module->names[kind], name);
    if (!symbol && module->release != RELEASE_0_11) {
        symbol = map_get(&module->names[kind], name_for_0_12(arena_of(module), kind, name));
    }
    return symbol;
}

static void add_variable(Symbols *variables, const Module *module, Str name) {
    Symbol *variable = find_symbol(module, SYMBOL_VARIABLE, name);
    if (variable) {
        VECTOR_PUSH(arena_of(module), *variables, variable);
    }
}

Symbols variables_set_by(const Unit *unit, Str name) {
    Symbols variables = {0};
    if (!unit->readers.count) {
        add_variable(&variables, unit->module, name);
    }
    FOR_VECTOR (reader, unit->readers) {
        add_variable(&variables, *reader, name);
    }
    return variables;
}

Symbol *find_resource(const Module *module, SymbolKind kind, Str type, Str name) {
    const Map *of_type = map_get(&module->names[kind], type);
    if (!of_type) {
        return NULL;
    }
    return map_get(of_type, name);
}

/* A block's own place holds its schema, so its symbol is on the word that starts it. */
Symbol *symbol_of_block(const Node *block) {
    return block->kind == NODE_BLOCK ? block->first->symbol : NULL;
}

/* Declaring */

/* The same number for each link to one file, and 0 for a file that is not shared. */
static uint32_t shared_id(const Unit *unit) {
    return unit->input && !unit->is_new ? unit->input->shared_id : 0;
}

bool is_first_declaration(const Symbol *symbol, const Unit *unit, const Node *node) {
    if (symbol->node == node) {
        return true;
    }
    bool is_same_file = shared_id(unit) && shared_id(unit) == shared_id(symbol->unit);
    return is_same_file && symbol->unit->module != unit->module &&
           symbol->node->start == node->start;
}

static Symbol *new_symbol(Arena *arena, const Symbol *draft) {
    Symbol *symbol = arena_alloc_raw(arena, sizeof *symbol);
    *symbol = *draft;
    return symbol;
}

/* Modules that share a file share its variables, locals and outputs, so that the evidence from all
 * of them leads to one upgrade. The first of them to declare one makes it. */
static Symbol *shared_symbol(Arena *arena, const Symbol *draft) {
    const Unit *unit = draft->unit;
    uint32_t origin[] = {shared_id(unit), unit->release == RELEASE_0_11, draft->kind};
    Buffer key = buffer_new(arena, sizeof origin + draft->name.size);
    buffer_add(&key, (Str){(const char *)origin, sizeof origin});
    buffer_add(&key, draft->name);
    void **first = map_place(arena, &unit->module->project->shared, buffer_text(&key));
    if (!*first) {
        *first = new_symbol(arena, draft);
    }
    return *first;
}

/* A name that is declared again keeps its first symbol. */
static Symbol *declare(Unit *unit, Map *names, SymbolKind kind, Str name, Node *node) {
    Arena *arena = arena_of(unit->module);
    void **place = map_place(arena, names, name);
    if (*place) {
        return *place;
    }
    Symbol draft = {.kind = (uint8_t)kind, .name = name, .unit = unit, .node = node};
    Symbol *symbol = NULL;
    if (shared_id(unit) && is_named_value(&draft)) {
        symbol = shared_symbol(arena, &draft);
    } else {
        symbol = new_symbol(arena, &draft);
    }
    *place = symbol;
    VECTOR_PUSH(arena, unit->module->symbols, symbol);
    return symbol;
}

Symbol *declare_local(Unit *unit, Node *attribute) {
    return declare(unit, &unit->module->names[SYMBOL_LOCAL], SYMBOL_LOCAL, item_name(attribute),
                   attribute);
}

static void declare_by_name(Unit *unit, SymbolKind kind, Node *block) {
    Map *names = &unit->module->names[kind];
    block->first->symbol = declare(unit, names, kind, block_label(block, 0), block);
}

static void declare_by_type_and_name(Unit *unit, SymbolKind kind, Node *block) {
    Arena *arena = arena_of(unit->module);
    void **of_type = map_place(arena, &unit->module->names[kind], block_label(block, 0));
    if (!*of_type) {
        *of_type = ARENA_NEW(arena, Map);
    }
    block->first->symbol = declare(unit, *of_type, kind, block_label(block, 1), block);
}

static void declare_file(Unit *unit) {
    FOR_CHILDREN (block, unit->root) {
        if (is_top_block(block, "variable")) {
            declare_by_name(unit, SYMBOL_VARIABLE, block);
        } else if (is_top_block(block, "output")) {
            declare_by_name(unit, SYMBOL_OUTPUT, block);
        } else if (is_top_block(block, "module")) {
            declare_by_name(unit, SYMBOL_CALL, block);
        } else if (is_top_block(block, "resource")) {
            declare_by_type_and_name(unit, SYMBOL_RESOURCE, block);
        } else if (is_top_block(block, "data")) {
            declare_by_type_and_name(unit, SYMBOL_DATA, block);
        } else if (is_top_block(block, "locals")) {
            FOR_CHILDREN (attribute, item_value(block)) {
                declare_local(unit, attribute);
            }
        }
    }
}

/* Override files come last, so that a symbol's node is the block that they override. */
static void declare_module(Module *module) {
    FOR_VECTOR (unit, module->units) {
        if ((*unit)->role == FILE_CONFIGURATION && !(*unit)->is_override) {
            declare_file(*unit);
        }
    }
    FOR_VECTOR (unit, module->units) {
        if ((*unit)->role == FILE_CONFIGURATION && (*unit)->is_override) {
            declare_file(*unit);
        }
    }
}

/* Linking */

/* A rule may have written "./child" for "child" since the links were found. */
static Str without_dot(Str source) {
    Str dot = STR("./");
    return str_starts(source, dot) ? str_from(source, dot.size) : source;
}

static void link_call(const Unit *unit, const Node *block, const Map *modules_by_source) {
    Module *callee = map_get(modules_by_source, without_dot(block_text(block, "source")));
    Symbol *call = symbol_of_block(block);
    if (!callee || !call) {
        return;
    }
    /* An override file has given it a remote source. */
    if (map_get(&unit->module->input->remotes.calls_by_name, call->name)) {
        return;
    }
    /* Of two blocks with one name, only an override may change the source. */
    if (call->is_local && !unit->is_override) {
        return;
    }
    call->is_local = true;
    call->callee = callee->parsed ? callee : NULL;
    VECTOR_PUSH(arena_of(callee), callee->callers, call);
}

/* By name, since its source may have become that of a copy. */
static void link_remote_call(const Module *module, Str name, Module *callee) {
    Symbol *call = find_symbol(module, SYMBOL_CALL, name);
    if (call) {
        call->callee = callee->parsed ? callee : NULL;
        VECTOR_PUSH(arena_of(callee), callee->callers, call);
    }
}

static void link_calls(Module *module) {
    Arena *scratch = module->project->memory.scratch;
    Map modules_by_source = {0};
    FOR_VECTOR (link, module->input->links) {
        Module *callee = module->project->modules.items[link->module];
        if (link->call.size) {
            link_remote_call(module, link->call, callee);
        } else {
            map_set(scratch, &modules_by_source, without_dot(link->source), callee);
        }
    }
    if (!modules_by_source.count) {
        return;
    }
    FOR_VECTOR (unit, module->units) {
        FOR_CHILDREN (block, (*unit)->root) {
            if (is_top_block(block, "module")) {
                link_call(*unit, block, &modules_by_source);
            }
        }
    }
    arena_reset(scratch);
}

/* Roots and libraries */

/* Whether the block sets up a provider or a backend, as a module that Terraform runs in does. */
static bool prepares_to_run(const Node *block) {
    const Node *body = item_value(block);
    if (is_top_block(block, "provider")) {
        /* A block with only an alias stands for a provider that the caller passes in. */
        return !node_has_one_child(body) || !item_is(body->first, "alias");
    }
    return is_top_block(block, "terraform") && object_find(body, "backend");
}

/* A variable file in a subfolder, such as env/prod.tfvars, may be meant for another module. */
static bool serves_own_module(const Unit *variable_file) {
    if (!str_contains(variable_file->name, "/")) {
        return true;
    }
    FOR_CHILDREN (item, variable_file->root) {
        if (find_symbol(variable_file->module, SYMBOL_VARIABLE, item_name(item))) {
            return true;
        }
    }
    return false;
}

bool is_left_for_another_run(const Symbol *symbol) {
    return symbol->unit->input && !symbol->unit->input->selected;
}

static bool is_required_variable(const Node *block) {
    return is_top_block(block, "variable") && !object_find(item_value(block), "default");
}

/* One that merely lies in its folder may be left from trying a library out. */
static bool has_state(const Module *module) {
    FOR_VECTOR (state, module->input->states) {
        if (state->standing == STANDING_CURRENT) {
            return true;
        }
    }
    return false;
}

static void classify(Module *module) {
    bool is_run =
        module->run_by_terragrunt || has_state(module) || module->input->has_state_readers;
    FOR_VECTOR (entry, module->units) {
        const Unit *unit = *entry;
        is_run = is_run || (unit->role == FILE_VARIABLES && serves_own_module(unit));
        FOR_CHILDREN (block, unit->root) {
            is_run = is_run || prepares_to_run(block);
            if (!module->needs_arguments && !unit->is_override) {
                module->needs_arguments = is_required_variable(block);
            }
        }
    }
    module->is_run = is_run;
    module->is_root = is_run && !module->callers.count && !module->input->fragment;
}

static void for_each_parsed_module(Project *project, void (*visit)(Module *)) {
    FOR_VECTOR (module, project->modules) {
        if ((*module)->parsed) {
            visit(*module);
        }
    }
}

void declare_symbols(Project *project) {
    FOR_VECTOR (module, project->modules) {
        (*module)->names = ARENA_ARRAY(project->memory.arena, Map, DECLARED_KINDS);
    }
    for_each_parsed_module(project, declare_module);
    for_each_parsed_module(project, link_calls);
    for_each_parsed_module(project, classify);
}
