#include "analyze/symbols.h"

#include "ast/language.h"
#include "base/unicode.h"

bool is_reserved_variable_name(Str name) {
    return str_among(
        name, "count version source providers provider lifecycle depends_on for_each locals");
}

Str name_for_0_12(Arena *arena, SymbolKind kind, Str name) {
    if (unicode_is_identifier(name)) {
        bool reserved = kind == SYMBOL_VARIABLE && is_reserved_variable_name(name);
        return reserved ? str_format(arena, "%.*s_", STR_ARG(name)) : name;
    }
    Buffer safe = buffer_new(arena, name.size + 1);
    buffer_add(&safe,
               !name.size || is_digit(name.data[0]) || name.data[0] == '-' ? STR("_") : STR(""));
    for (size_t i = 0; i < name.size; i++) {
        bool allowed = unicode_is_identifier((Str){(char[]){'_', name.data[i]}, 2});
        buffer_add(&safe, allowed ? str_slice(name, i, i + 1) : STR("_"));
    }
    return buffer_text(&safe);
}

Symbol *find_symbol(const Module *module, SymbolKind kind, Str name) {
    Symbol *symbol = map_get(&module->names[kind], name);
    if (!symbol && !module->legacy) {
        symbol = map_get(&module->names[kind], name_for_0_12(arena_of(module), kind, name));
    }
    return symbol;
}

Symbols variables_set_by(const Unit *unit, Str name) {
    Symbols variables = {0};
    for (size_t i = 0; i < unit->readers.count || !i; i++) {
        const Module *reader = unit->readers.count ? unit->readers.items[i] : unit->module;
        Symbol *variable = find_symbol(reader, SYMBOL_VARIABLE, name);
        if (variable) {
            VECTOR_PUSH(arena_of(reader), variables, variable);
        }
    }
    return variables;
}

Symbol *find_resource(const Module *module, SymbolKind kind, Str type, Str name) {
    const Map *of_type = map_get(&module->names[kind], type);
    return of_type ? map_get(of_type, name) : NULL;
}

/* SYMBOL_VALUE if the block declares nothing by its labels. */
static SymbolKind kind_of_block(const Node *block) {
    return block->kind != NODE_BLOCK    ? SYMBOL_VALUE
           : item_is(block, "variable") ? SYMBOL_VARIABLE
           : item_is(block, "resource") ? SYMBOL_RESOURCE
           : item_is(block, "output")   ? SYMBOL_OUTPUT
           : item_is(block, "data")     ? SYMBOL_DATA
           : item_is(block, "module")   ? SYMBOL_CALL
                                        : SYMBOL_VALUE;
}

Symbol *symbol_of_block(const Node *block) {
    return block->kind == NODE_BLOCK ? block->first->symbol : NULL;
}

static uint32_t shared_id(const Unit *unit) {
    return unit->input && !unit->is_new ? unit->input->shared_id : 0;
}

bool is_first_declaration(const Symbol *symbol, const Unit *unit, const Node *node) {
    return symbol->node == node ||
           (symbol->unit->module != unit->module && shared_id(unit) &&
            shared_id(unit) == shared_id(symbol->unit) && symbol->node->start == node->start);
}

/* Modules that share a file share its variables, locals and outputs, so that the evidence from all
 * of them leads to one upgrade. */
static Symbol *declare(Unit *unit, Map *names, SymbolKind kind, Str name, Node *node) {
    Module *module = unit->module;
    Arena *arena = arena_of(module);
    void **place = map_place(arena, names, name);
    if (*place) {
        return *place;
    }
    Symbol *symbol = ARENA_NEW(arena, Symbol);
    *symbol = (Symbol){.kind = kind, .name = name, .unit = unit, .node = node};
    if (shared_id(unit) && kind <= SYMBOL_OUTPUT) {
        Str key =
            str_format(arena, "%u %d %d %.*s", shared_id(unit), unit->legacy, kind, STR_ARG(name));
        void **first = map_place(arena, &module->project->shared, key);
        symbol = *first = *first ? *first : symbol;
    }
    VECTOR_PUSH(arena, module->symbols, symbol);
    return *place = symbol;
}

Symbol *declare_local(Unit *unit, Node *attribute) {
    return declare(unit, &unit->module->names[SYMBOL_LOCAL], SYMBOL_LOCAL, item_name(attribute),
                   attribute);
}

static void declare_block(Unit *unit, Node *block) {
    Arena *arena = arena_of(unit->module);
    SymbolKind kind = kind_of_block(block);
    if (kind == SYMBOL_RESOURCE || kind == SYMBOL_DATA) {
        void **of_type = map_place(arena, &unit->module->names[kind], block_label(block, 0));
        *of_type = *of_type ? *of_type : ARENA_NEW(arena, Map);
        block->first->symbol = declare(unit, *of_type, kind, block_label(block, 1), block);
    } else if (kind != SYMBOL_VALUE) {
        block->first->symbol =
            declare(unit, &unit->module->names[kind], kind, block_label(block, 0), block);
    } else if (is_top_block(block, "locals")) {
        FOR_CHILDREN (attribute, item_value(block)) {
            declare_local(unit, attribute);
        }
    }
}

static void declare_module(Module *module) {
    for (int overrides = 0; overrides < 2; overrides++) {
        FOR_VECTOR (unit, module->units) {
            if ((*unit)->role == FILE_CONFIGURATION && (*unit)->is_override == overrides) {
                FOR_CHILDREN (block, (*unit)->root) {
                    declare_block(*unit, block);
                }
            }
        }
    }
}

static Str without_dot(Str source) {
    return str_from(source, str_starts(source, STR("./")) ? 2 : 0);
}

static void link_calls(Module *module) {
    Project *project = module->project;
    Arena *arena = arena_of(module);
    Map targets = {0};
    FOR_VECTOR (link, module->input->links) {
        map_set(arena, &targets, without_dot(link->source), project->modules.items[link->module]);
    }
    for (size_t i = 0; targets.count && i < module->units.count; i++) {
        FOR_CHILDREN (block, module->units.items[i]->root) {
            Module *callee = is_top_block(block, "module")
                                 ? map_get(&targets, without_dot(block_text(block, "source")))
                                 : NULL;
            Symbol *call = callee ? symbol_of_block(block) : NULL;
            if (call && (!call->is_local || module->units.items[i]->is_override)) {
                call->is_local = true;
                call->callee = callee->parsed ? callee : NULL;
                VECTOR_PUSH(arena, callee->callers, call);
            }
        }
    }
}

/* A block with only an alias stands for a provider that the caller passes in. */
static bool configures_provider(const Node *block) {
    const Node *body = item_value(block);
    return !node_has_one_child(body) || !item_is(body->first, "alias");
}

static bool sets_a_variable(const Unit *unit) {
    FOR_CHILDREN (item, unit->root) {
        if (find_symbol(unit->module, SYMBOL_VARIABLE, item_name(item))) {
            return true;
        }
    }
    return !str_contains(unit->name, "/");
}

static void classify(Module *module) {
    bool runs = module->run_by_terragrunt;
    FOR_VECTOR (entry, module->units) {
        const Unit *unit = *entry;
        runs |= unit->role == FILE_VARIABLES && sets_a_variable(unit);
        FOR_CHILDREN (block, unit->root) {
            const Node *body = item_value(block);
            runs |= (is_top_block(block, "provider") && configures_provider(block)) ||
                    (is_top_block(block, "terraform") && object_find(body, "backend"));
            module->needs_arguments |= is_top_block(block, "variable") && !unit->is_override &&
                                       !object_find(body, "default");
        }
    }
    module->is_root = runs && !module->callers.count && !module->input->fragment;
}

void declare_symbols(Project *project) {
    FOR_VECTOR (module, project->modules) {
        (*module)->names = ARENA_ARRAY(project->memory.arena, Map, DECLARED_KINDS);
    }
    void (*const passes[])(Module *) = {declare_module, link_calls, classify};
    for (size_t i = 0; i < COUNT_OF(passes); i++) {
        FOR_VECTOR (module, project->modules) {
            if ((*module)->parsed) {
                passes[i](*module);
            }
        }
    }
}
