/* Finds the providers that modules use, and the constraints on them. */
#include "stages/to_1/provider_needs.h"

#include "base/path.h"
#include "base/unicode.h"

enum { DEEPEST_CALL = 256 };

static void add_need(Arena *arena, Needs *needs, Str configuration, Located use, bool is_passed) {
    Str provider = provider_of(configuration);
    if (str_is(provider, "terraform") || !unicode_is_identifier(provider)) {
        return;
    }
    Need **need = (Need **)map_place(arena, &needs->by_name, provider);
    if (!*need) {
        *need = ARENA_NEW(arena, Need);
        **need = (Need){provider, use, false};
        VECTOR_PUSH(arena, needs->all, *need);
    }
    (*need)->is_passed |= is_passed && str_equal(provider, configuration);
}

static void add_needs_of_block(Arena *arena, Needs *needs, Located block) {
    Str label = block_label(block.node, 0);
    if (is_top_block(block.node, "provider")) {
        add_need(arena, needs, label, block, false);
    } else if (is_top_block(block.node, "module")) {
        for (const Node *pair = first_passed(block.node); pair; pair = pair->next) {
            add_need(arena, needs, configuration_named_by(arena, item_value(pair)), block, true);
        }
    } else if (is_top_block(block.node, "resource") || is_top_block(block.node, "data")) {
        const Node *chosen = item_value(object_find(item_value(block.node), "provider"));
        if (chosen || !block.unit->is_override) {
            Str name = chosen ? configuration_named_by(arena, chosen) : str_cut(&label, '_');
            add_need(arena, needs, name, block, false);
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
    Places blocks = settings_named(module, "required_providers");
    FOR_VECTOR (block, blocks) {
        FOR_CHILDREN (entry, item_value(block->node)) {
            if (entry->kind == NODE_ATTRIBUTE) {
                add_need(arena, &needs, item_name(entry), (Located){block->unit, entry}, false);
            }
        }
    }
    FOR_VECTOR (call, module->callers) {
        for (const Node *pair = first_passed((*call)->node); pair; pair = pair->next) {
            add_need(arena, &needs, configuration_named_by(arena, pair->first),
                     (Located){module->units.items[0], NULL}, true);
        }
    }
    return needs;
}

VersionRange own_range(const Module *module, Str provider) {
    Arena *arena = arena_of(module);
    VersionRange range = EVERY_VERSION;
    Places blocks = top_blocks(module, "provider");
    Map overridden = {0};
    FOR_VECTOR (block, blocks) {
        if (block->unit->is_override && block_text(block->node, "version").size) {
            map_set(arena, &overridden, configuration_declared_by(arena, block->node), block->node);
        }
    }
    FOR_VECTOR (block, blocks) {
        const Node *winner = map_get(&overridden, configuration_declared_by(arena, block->node));
        bool holds = !winner || winner == block->node;
        if (holds && str_equal(block_label(block->node, 0), provider)) {
            range = range_intersection(range, constraint_range(block_text(block->node, "version")));
        }
    }
    blocks = settings_named(module, "required_providers");
    FOR_VECTOR (block, blocks) {
        const Node *entry = object_find_text(item_value(block->node), provider);
        range = range_intersection(range, constraint_range(requirement_text(entry, "version")));
    }
    return range;
}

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
    if (module->provider_tree) {
        return module->provider_tree;
    }
    Arena *arena = arena_of(module);
    ProviderTree *tree = ARENA_NEW(arena, ProviderTree);
    /* Stored at once, which ends a cycle of calls. */
    module->provider_tree = tree;
    Needs needs = needs_of(module);
    FOR_VECTOR (need, needs.all) {
        add_to_tree(arena, tree, (*need)->provider, own_range(module, (*need)->provider));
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
        tree->has_unseen_module |= below->has_unseen_module;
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
