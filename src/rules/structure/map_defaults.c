#include "rules/rule.h"

#include "analyze/symbols.h"
#include "ast/walk.h"
#include "rules/items.h"

typedef VECTOR(struct Reader {
    Unit *unit;
    Node *reference;
}) Readers;

/* A file that modules share is upgraded alike for all of them. */
static bool belongs_to_root(const Module *module, const Unit *unit, const Symbol *variable) {
    if (!unit->input || !unit->input->shared_id || module->callers.count) {
        return module->is_root;
    }
    FOR_VECTOR (other, module->project->modules) {
        if ((*other)->is_root &&
            map_get(&(*other)->names[SYMBOL_VARIABLE], variable->name) == variable) {
            return true;
        }
    }
    return false;
}

static Node *default_to_merge(const Module *module, const Unit *unit, const Node *block) {
    const Symbol *variable =
        is_top_block(block, "variable") && unit->legacy ? symbol_of_block(block) : NULL;
    Node *map = variable ? item_value(object_find(item_value(block), "default")) : NULL;
    return node_is(map, NODE_OBJECT) && map->first && belongs_to_root(module, unit, variable)
               ? map
               : NULL;
}

static void find_readers(Rewrite *rw, Map *readers) {
    FOR_VECTOR (unit, rw->module->units) {
        FOR_TREE (node, (*unit)->root) {
            Readers *list = node->kind == NODE_REFERENCE && node->first && str_is(node->text, "var")
                                ? map_get(readers, node->first->text)
                                : NULL;
            if (list) {
                VECTOR_PUSH(rw->arena, *list, (struct Reader){*unit, node});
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

static void move_default(Rewrite *rw, Node *block, Node *map, Str name) {
    Node *empty = node_new(rw->arena, NODE_OBJECT, (Str){0}, map);
    node_replace(map, empty);
    Node *reference = build(rw, block, "var.name", NULL);
    reference->first->text = block_label(block, 0);
    Node *call = node_new(rw->arena, NODE_CALL, STR("merge"), map);
    node_append(call, map);
    node_append(call, reference);
    add_local_after(rw, block, name, call);
    symbol_of_block(block)->moved_default = map;
}

static void merge_default(Rewrite *rw, Node *block, Node *map, Map *readers, Map *locals) {
    Str variable = block_label(block, 0);
    const Readers *list = map_get(readers, variable);
    if (!list->count && !rw->unit->input->shared_id) {
        return;
    }
    /* An override's default replaces the first one, so its local overrides the first local. */
    Str **name = (Str **)map_place(rw->arena, locals, variable);
    if (!*name) {
        *name = ARENA_NEW(rw->arena, Str);
        **name = name_for_local(rw, variable);
    }
    Str local = **name;
    move_default(rw, block, map, local);
    FOR_VECTOR (reader, *list) {
        node_set_text(reader->reference, STR("local"));
        node_set_text(reader->reference->first, local);
        reader->unit->edited = true;
        rw->module->edited_across_files |= reader->unit != rw->unit;
    }
}

/* Nothing shows that this is a root, nor that it is not. */
static void warn_of_defaults(Rewrite *rw) {
    FOR_VECTOR (entry, rw->module->symbols) {
        const Symbol *variable = *entry;
        const Node *map = variable->kind == SYMBOL_VARIABLE
                              ? item_value(object_find(item_value(variable->node), "default"))
                              : NULL;
        if (node_is(map, NODE_OBJECT) && map->first && variable->unit->legacy &&
            variable->unit->input && !variable->unit->input->shared_id) {
            Rewrite here = rewrite_in(rw, variable->unit);
            tell(&here, LEVEL_WARNING, map,
                 "If it is run directly, give it whole maps; or give it a provider block, and "
                 "upgrade the original again.",
                 "this module is taken for a library, so a map given with -var will replace this "
                 "default, where 0.11 merged the two");
            return;
        }
    }
}

/* Gives each variable whose default is to be merged an empty list of readers. */
static void find_variables(Rewrite *rw, Map *readers) {
    FOR_VECTOR (unit, rw->module->units) {
        FOR_CHILDREN (block, (*unit)->root) {
            if (!(*unit)->is_override && default_to_merge(rw->module, *unit, block)) {
                map_set(rw->arena, readers, block_label(block, 0), ARENA_NEW(rw->arena, Readers));
            }
        }
    }
}

static void merge_in_files(Rewrite *rw, bool overrides, Map *readers, Map *locals) {
    FOR_VECTOR (unit, rw->module->units) {
        if ((*unit)->is_override != overrides) {
            continue;
        }
        Rewrite here = rewrite_in(rw, *unit);
        FOR_CHILDREN_SAFELY (block, (*unit)->root) {
            Node *map = default_to_merge(rw->module, *unit, block);
            if (map && map_get(readers, block_label(block, 0))) {
                merge_default(&here, block, map, readers, locals);
            }
        }
    }
}

static void merge_defaults(Rewrite *rw) {
    if (rw->module->callers.count) {
        return;
    }
    if (!rw->module->is_root && module_may_run_alone(rw->module) && !rw->module->input->fragment) {
        warn_of_defaults(rw);
    }
    Map readers = {0};
    Map locals = {0};
    find_variables(rw, &readers);
    if (readers.count) {
        find_readers(rw, &readers);
        merge_in_files(rw, false, &readers, &locals);
        merge_in_files(rw, true, &readers, &locals);
    }
}

const Rule RULE_MAP_DEFAULTS = {
    .doc = {.name = "map-defaults",
            .applies = TO_0_11,
            .summary = "Merges a root's map variable over its default",
            .reason = "In a root module, 0.11 merges a map from a variable file or -var over the "
                      "default, and 0.12 replaces the default. The default moves to a local that "
                      "does the merge. A root is a module that nothing in the tree calls, with a "
                      "backend, a provider configuration or a variable file.",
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
