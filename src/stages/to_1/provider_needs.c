/* Finds the providers that modules use, and the constraints on them. */
#include "stages/to_1/provider_needs.h"

#include "base/path.h"
#include "base/unicode.h"
#include "rewrite/questions.h"
#include "rewrite/state.h"
#include "schema/facts.h"

/* One module */

/* NULL for the built-in provider, and for what cannot be a provider's name. */
static Need *add_need(Arena *arena, Needs *needs, Str provider, Located use) {
    Need *need = map_get(&needs->by_name, provider);
    if (need || str_is(provider, "terraform") || !unicode_is_identifier(provider)) {
        return need;
    }
    need = ARENA_NEW(arena, Need);
    *need = (Need){.provider = provider, .first_use = use, .range = EVERY_VERSION};
    map_set(arena, &needs->by_name, provider, need);
    VECTOR_PUSH(arena, needs->all, need);
    return need;
}

/* `reference` is either side of a pair in a call's providers argument. */
static void add_passed(Arena *arena, Needs *needs, const Node *reference, Located use) {
    Need *need = add_need(arena, needs, provider_named_by(reference), use);
    if (need && !need->is_passed) {
        need->is_passed = !is_aliased(configuration_named_by(arena, reference));
    }
}

/* aws_instance belongs to aws, unless it says provider = other. An override that does not say so
 * keeps the provider of the block that it overrides. */
static void add_need_of_resource(Arena *arena, Needs *needs, Located block) {
    const Node *chosen = block_value(block.node, "provider");
    if (chosen) {
        add_need(arena, needs, provider_named_by(chosen), block);
    } else if (!block.unit->is_override) {
        Str type = block_label(block.node, 0);
        add_need(arena, needs, provider_of(str_cut(&type, '_')), block);
    }
}

static void add_needs_of_block(Arena *arena, Needs *needs, Located block) {
    if (is_top_block(block.node, "provider")) {
        add_need(arena, needs, provider_of(block_label(block.node, 0)), block);
    } else if (is_top_block(block.node, "module")) {
        FOR_PASSED (pair, block.node) {
            add_passed(arena, needs, item_value(pair), block);
        }
    } else if (is_top_block(block.node, "resource") || is_top_block(block.node, "data")) {
        add_need_of_resource(arena, needs, block);
    }
}

static void narrow(const Needs *needs, Str provider, Str constraint) {
    Need *need = map_get(&needs->by_name, provider);
    if (need) {
        need->range = range_intersection(need->range, constraint_range(constraint));
    }
}

/* The version in the last override of a provider block replaces the block's own. */
static void narrow_by_provider_blocks(const Module *module, const Needs *needs) {
    Arena *arena = arena_of(module);
    Places blocks = top_blocks(module, "provider");
    Map overrides = {0};
    FOR_VECTOR (block, blocks) {
        if (block->unit->is_override && block_text(block->node, "version").size) {
            map_set(arena, &overrides, configuration_declared_by(arena, block->node), block->node);
        }
    }
    FOR_VECTOR (block, blocks) {
        Str version = block_text(block->node, "version");
        if (!version.size) {
            continue;
        }
        const Node *override = map_get(&overrides, configuration_declared_by(arena, block->node));
        if (!override || override == block->node) {
            narrow(needs, block_label(block->node, 0), version);
        }
    }
}

static void add_requirements(const Module *module, Needs *needs) {
    Places blocks = settings_named(module, "required_providers");
    FOR_VECTOR (block, blocks) {
        FOR_CHILDREN (entry, item_value(block->node)) {
            if (entry->kind == NODE_ATTRIBUTE) {
                Str provider = provider_of(item_name(entry));
                add_need(arena_of(module), needs, provider, (Located){block->unit, entry});
            }
            if (entry->kind == NODE_ATTRIBUTE || entry->kind == NODE_BLOCK) {
                narrow(needs, item_name(entry), requirement_text(entry, "version"));
            }
        }
    }
}

Needs needs_of(const Module *module) {
    Arena *arena = arena_of(module);
    Needs needs = {0};
    FOR_VECTOR (unit, module->units) {
        FOR_CHILDREN (block, (*unit)->root) {
            add_needs_of_block(arena, &needs, (Located){*unit, block});
        }
    }
    add_requirements(module, &needs);
    narrow_by_provider_blocks(module, &needs);
    /* A module may be passed a provider that it names nowhere. */
    FOR_VECTOR (call, module->callers) {
        FOR_PASSED (pair, (*call)->node) {
            add_passed(arena, &needs, pair->first, (Located){module->units.items[0], NULL});
        }
    }
    return needs;
}

/* A module and all that it calls */

static const StateKind TREE = STATE_KIND(ProviderTree *);

/* All the constraints on a provider hold at once. */
static void add_to_tree(Arena *arena, ProviderTree *tree, Str name, VersionRange range) {
    TreeProvider *provider = map_get(&tree->by_name, name);
    if (!provider) {
        provider = ARENA_NEW(arena, TreeProvider);
        *provider = (TreeProvider){name, EVERY_VERSION};
        map_set(arena, &tree->by_name, name, provider);
        VECTOR_PUSH(arena, tree->providers, provider);
    }
    provider->range = range_intersection(provider->range, range);
}

/* A registry address ends in the module's main provider: "terraform-aws-modules/vpc/aws". */
static void add_unseen_module(Arena *arena, ProviderTree *tree, const Symbol *call) {
    tree->has_unseen_module = true;
    Str source = block_text(call->node, "source");
    size_t subfolder = str_find(source, STR("//"));
    if (subfolder != STR_NOT_FOUND) {
        source = str_slice(source, 0, subfolder);
    }
    Str provider = path_name(source);
    Str owner_and_name = path_parent(source);
    bool is_registry_address = str_contains(owner_and_name, "/") && !str_contains(source, ":") &&
                               !str_contains(source, ".") && !str_starts(source, STR("/"));
    if (is_registry_address && *schema_releases(provider).last_for_0_11) {
        add_to_tree(arena, tree, provider, EVERY_VERSION);
    }
}

static const ProviderTree *tree_at_depth(Module *module, unsigned depth) {
    ProviderTree **known = module_state(module, &TREE);
    if (*known) {
        return *known;
    }
    Arena *arena = arena_of(module);
    ProviderTree *tree = ARENA_NEW(arena, ProviderTree);
    /* Stored at once, which ends a cycle of calls. */
    *known = tree;
    Needs needs = needs_of(module);
    FOR_VECTOR (need, needs.all) {
        add_to_tree(arena, tree, (*need)->provider, (*need)->range);
    }
    FOR_VECTOR (symbol, module->symbols) {
        const Symbol *call = *symbol;
        if (call->kind != SYMBOL_CALL || call->callee == module) {
            continue;
        }
        if (!call->callee || depth == DEEPEST_CALL) {
            add_unseen_module(arena, tree, call);
            continue;
        }
        const ProviderTree *below = tree_at_depth(call->callee, depth + 1);
        if (below->has_unseen_module) {
            tree->has_unseen_module = true;
        }
        FOR_VECTOR (provider, below->providers) {
            add_to_tree(arena, tree, (*provider)->name, (*provider)->range);
        }
    }
    return tree;
}

const ProviderTree *provider_tree(Module *module) {
    return tree_at_depth(module, 0);
}

VersionRange tree_range(Module *module, Str provider) {
    const TreeProvider *found = map_get(&provider_tree(module)->by_name, provider);
    if (!found) {
        return EVERY_VERSION;
    }
    return found->range;
}
