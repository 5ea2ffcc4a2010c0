/* A root's map variable with a default, which 0.11 merged with whatever the variable was given. */
#include "rewrite/rule.h"

#include "analyze/symbols.h"
#include "rewrite/items.h"
#include "rewrite/questions.h"
#include "rewrite/state.h"
#include "syntax/tree/walk.h"

typedef struct Reader {
    Unit *unit;
    Node *reference;
} Reader;

/* A variable whose default is to be merged. A Map holds these by the variable's name. */
typedef struct Merge {
    VECTOR(Reader) readers;
    Str local; /* the name of the local that does the merge, once it is chosen */
} Merge;

/* Of a variable in a shared file, which each module that has the file asks about. */
static const StateKind BELONGS_TO_ROOT = STATE_KIND(bool);

/* The default of a variable block in 0.11 code, if it is a map with keys; else NULL. */
static Node *map_default_of(const Unit *unit, const Node *block) {
    if (unit->release != RELEASE_0_11 || !is_top_block(block, "variable")) {
        return NULL;
    }
    Node *map = block_value(block, "default");
    return node_is(map, NODE_OBJECT) && map->first ? map : NULL;
}

static bool is_shared(const Unit *unit) {
    return unit->input && unit->input->shared_id;
}

static bool is_declared_by_a_root(const Symbol *variable) {
    FOR_VECTOR (module, variable->unit->module->project->modules) {
        if ((*module)->is_root &&
            map_get(&(*module)->names[SYMBOL_VARIABLE], variable->name) == variable) {
            return true;
        }
    }
    return false;
}

/* A file that modules share is upgraded alike for all of them, so any root among them decides. */
static bool belongs_to_root(const Unit *unit, const Symbol *variable) {
    if (!is_shared(unit)) {
        return unit->module->is_root;
    }
    bool *answer = symbol_state_if_any(variable, &BELONGS_TO_ROOT);
    if (!answer) {
        answer = symbol_state(variable, &BELONGS_TO_ROOT);
        *answer = is_declared_by_a_root(variable);
    }
    return *answer;
}

static Node *default_to_merge(const Unit *unit, const Node *block) {
    Node *map = map_default_of(unit, block);
    const Symbol *variable = symbol_of_block(block);
    if (!map || !variable || !belongs_to_root(unit, variable)) {
        return NULL;
    }
    return map;
}

static void find_variables(Rewrite *rw, Map *merges) {
    FOR_VECTOR (unit, rw->module->units) {
        bool may_serve_root = rw->module->is_root || is_shared(*unit);
        if (!may_serve_root || (*unit)->is_override) {
            continue;
        }
        FOR_CHILDREN (block, (*unit)->root) {
            if (default_to_merge(*unit, block)) {
                map_set(rw->arena, merges, block_label(block, 0), ARENA_NEW(rw->arena, Merge));
            }
        }
    }
}

/* References are not resolved yet, so they are found by name. */
static void find_readers(Rewrite *rw, const Map *merges) {
    FOR_VECTOR (unit, rw->module->units) {
        FOR_TREE (node, (*unit)->root) {
            if (node->kind != NODE_REFERENCE || !node->first || !str_is(node->text, "var")) {
                continue;
            }
            Merge *merge = map_get(merges, node->first->text);
            if (merge) {
                VECTOR_PUSH(rw->arena, merge->readers, (Reader){*unit, node});
            }
        }
    }
}

static Str name_for_local(Rewrite *rw, Str variable) {
    if (!find_symbol(rw->module, SYMBOL_LOCAL, variable)) {
        return variable;
    }
    return free_local_name(rw, str_format(rw->arena, "%.*s_merged", STR_ARG(variable)));
}

/* Leaves default = {}, and declares NAME = merge(DEFAULT, var.x). Nothing is typed yet, so the call
 * is put together by hand. */
static void move_default(Rewrite *rw, Node *block, Node *map, Str name) {
    node_replace(map, node_new(rw->arena, NODE_OBJECT, (Str){0}, map));
    Node *reference = build(rw, block, "var.name", NULL);
    reference->first->text = block_label(block, 0);
    Node *call = node_new(rw->arena, NODE_CALL, STR("merge"), map);
    node_append(call, map);
    node_append(call, reference);
    add_local_after(rw, block, name, call);
    symbol_of_block(block)->moved_default = map;
}

static void merge_default(Rewrite *rw, Node *block, Node *map, Merge *merge) {
    /* Another module that shares the file may read it. */
    if (!merge->readers.count && !is_shared(rw->unit)) {
        return;
    }
    /* An override's default replaces the first one, so its local overrides the first local. */
    if (!merge->local.size) {
        merge->local = name_for_local(rw, block_label(block, 0));
    }
    move_default(rw, block, map, merge->local);
    FOR_VECTOR (reader, merge->readers) {
        node_set_text(reader->reference, STR("local"));
        node_set_text(reader->reference->first, merge->local);
        reader->unit->edited = true;
        rw->module->edited_across_files |= reader->unit != rw->unit;
    }
}

static void merge_in_file(Rewrite *rw, Unit *unit, const Map *merges) {
    Rewrite here = rewrite_in(rw, unit);
    FOR_CHILDREN_SAFELY (block, unit->root) {
        Node *map = default_to_merge(unit, block);
        Merge *merge = map ? map_get(merges, block_label(block, 0)) : NULL;
        if (merge) {
            merge_default(&here, block, map, merge);
        }
    }
}

/* Overrides come last, as they do for Terraform. */
static void merge_in_files(Rewrite *rw, const Map *merges) {
    FOR_VECTOR (unit, rw->module->units) {
        if (!(*unit)->is_override) {
            merge_in_file(rw, *unit, merges);
        }
    }
    FOR_VECTOR (unit, rw->module->units) {
        if ((*unit)->is_override) {
            merge_in_file(rw, *unit, merges);
        }
    }
}

/* Nothing shows that this is a root, nor that it is not. One warning serves the module. */
static void warn_of_defaults(Rewrite *rw) {
    FOR_VECTOR (symbol, rw->module->symbols) {
        Unit *unit = (*symbol)->unit;
        const Node *map = map_default_of(unit, (*symbol)->node);
        if (map && unit->input && !is_shared(unit)) {
            Rewrite here = rewrite_in(rw, unit);
            tell(&here, LEVEL_WARNING, map,
                 "If it is run directly, give it whole maps; or give it a provider block, and "
                 "upgrade the original again.",
                 "this module is taken for a library, so a map given with -var will replace this "
                 "default, where 0.11 merged the two");
            return;
        }
    }
}

static void merge_defaults(Rewrite *rw) {
    /* A caller's map replaced the default in 0.11 too. */
    if (rw->module->callers.count) {
        return;
    }
    if (!rw->module->is_root && module_may_run_alone(rw->module) && !rw->module->input->fragment) {
        warn_of_defaults(rw);
    }
    Map merges = {0};
    find_variables(rw, &merges);
    if (merges.count) {
        find_readers(rw, &merges);
        merge_in_files(rw, &merges);
    }
}

const Rule RULE_MAP_DEFAULTS = {
    .doc = {.name = "map-defaults",
            .applies = FROM_0_11,
            .summary = "Merges a root's map variable over its default",
            .reason = "In a root module, 0.11 merges a map from a variable file or -var over the "
                      "default, and 0.12 replaces the default. The default moves to a local that "
                      "does the merge. A root is a module that nothing in the tree calls, with a "
                      "backend, a state, a provider configuration or a variable file.",
            .before = "variable \"tags\" {\n"
                      "  default = { team = \"ops\" }\n"
                      "}",
            .after = "variable \"tags\" {\n"
                     "  type    = map(string)\n"
                     "  default = {}\n"
                     "}\n"
                     "\n"
                     "locals {\n"
                     "  tags = merge({ team = \"ops\" }, var.tags)\n"
                     "}"},
    .module = merge_defaults,
};
