/* Looks through a module once for each type, and remembers the answer for each resource. */
#include "stages/providers/split_links.h"

#include "rewrite/pattern.h"
#include "rewrite/questions.h"
#include "rewrite/state.h"
#include "syntax/tree/walk.h"

/* Both go by the new type. The first leads to Symbols. */
static const StateKind LINKED = STATE_KIND(Map);
static const StateKind TYPES_SEEN = STATE_KIND(Map);

static const StateKind SPLITS_BY_TYPE = STATE_KIND(Map);

Migrations splits_of_type(Project *project, Str type) {
    Arena *arena = project->memory.arena;
    void **known = map_place(arena, group_state(project, &SPLITS_BY_TYPE), type);
    if (!*known) {
        Migrations *splits = ARENA_NEW(arena, Migrations);
        Migrations rows = migrations_of(arena, SCHEMA_RESOURCE, type);
        FOR_VECTOR (row, rows) {
            if (row->verb == VERB_SPLIT) {
                VECTOR_PUSH(arena, *splits, *row);
            }
        }
        *known = splits;
    }
    return *(const Migrations *)*known;
}

static Symbols *linked_to(const Symbol *origin, Str type) {
    Arena *arena = arena_of(origin->unit->module);
    void **linked = map_place(arena, symbol_state(origin, &LINKED), type);
    if (!*linked) {
        *linked = ARENA_NEW(arena, Symbols);
    }
    return *linked;
}

/* What is repeated for each of another resource reads that one in its for_each. */
static void note_links(Symbol *resource, Str type, Str link) {
    const Node *value = item_value(object_find_text(item_value(resource->node), link));
    const Node *collection = block_value(resource->node, "for_each");
    if (value && collection && str_is(value->text, "each")) {
        value = collection;
    }
    FOR_TREE (node, value) {
        if (symbol_is(symbol_read_by(node), SYMBOL_RESOURCE)) {
            Symbols *linked = linked_to(node->symbol, type);
            VECTOR_PUSH(arena_of(resource->unit->module), *linked, resource);
        }
    }
}

Symbols resources_linked_to(const Symbol *origin, const Migration *row) {
    Module *module = origin->unit->module;
    Str type = type_split_off(row);
    if (!row->formula.size) {
        return (Symbols){0};
    }
    void **seen = map_place(arena_of(module), module_state(module, &TYPES_SEEN), type);
    if (!*seen) {
        *seen = module;
        Str link = item_name(constant_pattern_tree(module->project->memory, row->formula)->first);
        FOR_VECTOR (symbol, module->symbols) {
            if ((*symbol)->kind == SYMBOL_RESOURCE &&
                str_equal(block_label((*symbol)->node, 0), type)) {
                note_links(*symbol, type, link);
            }
        }
    }
    return *linked_to(origin, type);
}

/* "web", then "web_2"; or else "web_subnet", then "web_subnet_2". */
Str split_name(const Symbol *origin, size_t position, size_t choice) {
    Arena *arena = arena_of(origin->unit->module);
    Str name = block_label(origin->node, 1);
    if (choice) {
        Str kind = block_label(origin->node, 0);
        str_cut(&kind, '_');
        name = str_format(arena, "%.*s_%.*s", STR_ARG(name), STR_ARG(kind));
    }
    return position ? str_format(arena, "%.*s_%zu", STR_ARG(name), position + 1) : name;
}
