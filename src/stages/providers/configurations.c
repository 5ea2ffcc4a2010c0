/* Providers that ran with no block, and now need one: azurerm for `features`, and kubernetes and
 * helm to find the cluster. */
#include "stages/providers/configurations.h"

#include "analyze/symbol.h"
#include "rewrite/items.h"
#include "rewrite/questions.h"
#include "stages/providers/release.h"
#include "stages/providers/subject.h"
#include "stages/to_1/provider_needs.h"

bool stands_for_passed_configuration(const Rewrite *rw, const Node *block) {
    return item_is(block, "provider") && is_empty_configuration(block) &&
           is_proxy(rw, configuration_declared_by(rw->arena, block));
}

/* A block in a published module would cut it off from its callers' settings. One that takes no
 * variables is not written to be called. Terragrunt can generate the block from 0.12 on. */
static bool is_surely_root(const Module *module) {
    if (module->input->outside || (module->run_by_terragrunt && !module->input->was_0_11)) {
        return false;
    }
    bool stands_alone = !module->callers.count && !module->input->fragment;
    return module->is_root || (stands_alone && !top_blocks(module, "variable").count);
}

/* Whether the module, or one below it, uses the provider and has no settings of its own for it. */
static bool relies_on_caller(const Module *module, Str name, Map *visited, size_t depth) {
    void **mark = map_place(arena_of(module), visited, module->input->real);
    if (*mark || depth == DEEPEST_CALL || has_settings_for(module, name)) {
        return false;
    }
    *mark = visited;
    Needs needs = needs_of(module);
    const Need *need = map_get(&needs.by_name, name);
    /* An entry in required_providers may be there only for the modules below. */
    if (need && node_is(need->first_use.node, NODE_BLOCK)) {
        return true;
    }
    FOR_VECTOR (symbol, module->symbols) {
        const Module *callee = (*symbol)->kind == SYMBOL_CALL ? (*symbol)->callee : NULL;
        if (callee && relies_on_caller(callee, name, visited, depth + 1)) {
            return true;
        }
    }
    return false;
}

/* The schemas call these settings optional, so only their rows tell. */
static bool has_come_to_require_settings(const Rewrite *rw, Str local_name) {
    Str provider = migrated_provider(rw->module, local_name);
    Migrations rows = migrations_of(rw->arena, SCHEMA_PROVIDER, provider);
    FOR_VECTOR (row, rows) {
        if (row->verb != VERB_DEFAULT) {
            continue;
        }
        VersionRange was_on = releases_that_ran(rw->module, local_name);
        bool adds_block = str_is(row->formula, "{}") && !row->condition.size;
        if (adds_block && was_on.low < row->release) {
            return true;
        }
        /* A default with advice gets a TODO, so it must surely be due and in use. */
        if (row->advice.size && was_on.high <= row->release) {
            return relies_on_caller(rw->module, local_name, &(Map){0}, 0);
        }
    }
    return false;
}

Places add_missing_configurations(Rewrite *rw) {
    Places added = {0};
    if (rw->module->refused || !is_surely_root(rw->module)) {
        return added;
    }
    FOR_VECTOR (provider, provider_tree(rw->module)->providers) {
        Str name = (*provider)->name;
        if (has_configuration(rw->module, name) || !has_come_to_require_settings(rw, name)) {
            continue;
        }
        Rewrite there = at_requirement(rw, name);
        Unit *unit = require_provider(&there, name).unit;
        if (unit && is_writable_alone(unit)) {
            there = rewrite_in(rw, unit);
            Node *settings = settings_block(&there);
            Node *block = node_new_block(rw->arena, STR("provider"), name, settings);
            add_block_after(settings, block);
            VECTOR_PUSH(rw->arena, added, (Located){.unit = unit, .node = block});
        }
    }
    return added;
}
