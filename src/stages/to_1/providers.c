/* Names provider configurations, and looks them up in modules and calls. A module may have
 * thousands of aliases, so both look-ups go through an index. */
#include "stages/to_1/providers.h"

#include "base/buffer.h"
#include "rewrite/items.h"
#include "rewrite/questions.h"
#include "rewrite/state.h"

/* Names */

static Str with_alias(Arena *arena, Str provider, Str alias) {
    if (!alias.size) {
        return provider;
    }
    Buffer name = buffer_new(arena, provider.size + strlen(".") + alias.size);
    buffer_add(&name, provider);
    buffer_add_char(&name, '.');
    buffer_add(&name, alias);
    return buffer_text(&name);
}

Str configuration_named_by(Arena *arena, const Node *reference) {
    if (!reference) {
        return STR("");
    }
    const Node *root = reference;
    const Node *alias = reference->first;
    /* null.east parses as a step after the literal null. */
    if (reference->kind == NODE_ACCESS) {
        root = reference->first;
        alias = root->next;
    }
    if (!alias) {
        return root->text;
    }
    return with_alias(arena, root->text, alias->text);
}

Str provider_named_by(const Node *reference) {
    if (!reference) {
        return STR("");
    }
    if (reference->kind == NODE_ACCESS) {
        return provider_of(reference->first->text);
    }
    return provider_of(reference->text);
}

Str configuration_declared_by(Arena *arena, const Node *block) {
    return with_alias(arena, block_label(block, 0), block_text(block, "alias"));
}

/* Provider blocks */

bool is_empty_configuration(const Node *block) {
    FOR_CHILDREN (item, item_value(block)) {
        if (!item_is(item, "alias") && !item_is(item, "version")) {
            return false;
        }
    }
    return true;
}

bool takes_no_settings(const Rewrite *rw, Str provider) {
    const Schema *schema = schema_find(rw->project->schemas, SCHEMA_PROVIDER, provider);
    return schema && !schema_field_count(schema);
}

/* An override file can give a second block the same name. */
typedef struct NamedBlock {
    const Node *block;
    const struct NamedBlock *next;
} NamedBlock;

typedef struct Index {
    bool is_made;
    Map by_name;
} Index;

static const StateKind BLOCK_INDEX = STATE_KIND(Index);

/* The rules for 1.x add no provider blocks, but some of these may have been deleted. */
static const NamedBlock *blocks_named(const Module *module, Str configuration) {
    Index *index = module_state(module, &BLOCK_INDEX);
    if (!index->is_made) {
        index->is_made = true;
        Arena *arena = arena_of(module);
        Places blocks = top_blocks(module, "provider");
        FOR_VECTOR (block, blocks) {
            Str name = configuration_declared_by(arena, block->node);
            void **first = map_place(arena, &index->by_name, name);
            NamedBlock *named = ARENA_NEW(arena, NamedBlock);
            *named = (NamedBlock){block->node, *first};
            *first = named;
        }
    }
    return map_get(&index->by_name, configuration);
}

bool has_configuration(const Module *module, Str configuration) {
    for (const NamedBlock *each = blocks_named(module, configuration); each; each = each->next) {
        if (each->block->parent) {
            return true;
        }
    }
    return false;
}

bool has_settings_for(const Module *module, Str configuration) {
    for (const NamedBlock *each = blocks_named(module, configuration); each; each = each->next) {
        if (each->block->parent && !is_empty_configuration(each->block)) {
            return true;
        }
    }
    return false;
}

/* Calls, with providers = { aws.inner = aws.outer } */

static const StateKind PAIR_INDEX = STATE_KIND(Index);

Node *first_passed(const Node *call) {
    const Node *map = block_value(call, "providers");
    if (!node_is(map, NODE_OBJECT)) {
        return NULL;
    }
    return map->first;
}

/* Each pair by its key. Some may have been deleted. */
static Map *pairs_of(const Symbol *call) {
    Index *index = symbol_state(call, &PAIR_INDEX);
    if (!index->is_made) {
        index->is_made = true;
        Arena *arena = arena_of(call->unit->module);
        FOR_PASSED (pair, call->node) {
            map_set(arena, &index->by_name, configuration_named_by(arena, pair->first), pair);
        }
    }
    return &index->by_name;
}

bool call_passes(const Symbol *call, Str configuration) {
    const Node *first = first_passed(call->node);
    if (!first) {
        return false;
    }
    const Node *pair = map_get(pairs_of(call), configuration);
    return pair && pair->parent == first->parent;
}

void pass_provider(Rewrite *rw, const Symbol *call, Str provider) {
    Node *providers = block_item(call->node, "providers");
    if (!providers) {
        providers = add_attribute(rw, call->node, "providers", "{}");
        providers->gap = 2;
    }
    Node *reference = node_new(rw->arena, NODE_REFERENCE, provider, call->node);
    Node *pair = node_new_attribute(rw->arena, provider, reference);
    body_append(item_value(providers), pair, false);
    map_set(rw->arena, pairs_of(call), provider, pair);
    changed(rw);
}
