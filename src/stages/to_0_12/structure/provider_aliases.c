/* A module that uses provider = "aws.audit" without declaring it. It gets an empty provider block
 * with that alias, called a proxy, and each call passes the provider in. So the caller needs the
 * alias too, and so on up to the root. */
#include "rewrite/rule.h"

#include "rewrite/items.h"
#include "rewrite/questions.h"
#include "rewrite/state.h"
#include "stages/to_0_12/structure/aliases.h"

/* The aliases that a module declares, or that a call passes. They are read from the code on first
 * need, and kept up to date from then on. */
typedef struct Known {
    bool is_read;
    Aliases aliases;
} Known;

/* A module's proxies, in the order of its files. */
typedef struct Proxies {
    bool is_read;
    VECTOR(Alias) aliases;
} Proxies;

static const StateKind DECLARED = STATE_KIND(Known);
static const StateKind PASSED = STATE_KIND(Known);
static const StateKind PROXIES = STATE_KIND(Proxies);

static Aliases *declared_in(const Module *module) {
    Known *declared = module_state(module, &DECLARED);
    if (!declared->is_read) {
        declared->is_read = true;
        FOR_VECTOR (unit, module->units) {
            add_aliases_declared_in(*unit, &declared->aliases);
        }
    }
    return &declared->aliases;
}

/* The first pair in providers = { ... }, or NULL. */
static const Node *first_passed_pair(const Symbol *call) {
    const Node *map = block_value(call->node, "providers");
    return node_is(map, NODE_OBJECT) ? map->first : NULL;
}

static Aliases *passed_by(Arena *arena, const Symbol *call) {
    Known *passed = symbol_state(call, &PASSED);
    if (!passed->is_read) {
        passed->is_read = true;
        for (const Node *pair = first_passed_pair(call); pair; pair = pair->next) {
            add_alias(arena, &passed->aliases, alias_in(pair->first));
        }
    }
    return &passed->aliases;
}

static const Proxies *proxies_of(const Module *module) {
    Proxies *proxies = module_state(module, &PROXIES);
    if (proxies->is_read) {
        return proxies;
    }
    *proxies = (Proxies){.is_read = true};
    FOR_VECTOR (unit, module->units) {
        FOR_CHILDREN (block, (*unit)->root) {
            Alias alias = alias_declared_by(block);
            if (alias.name.size && node_has_one_child(item_value(block))) {
                VECTOR_PUSH(arena_of(module), proxies->aliases, alias);
            }
        }
    }
    return proxies;
}

static Node *add_proxy(Rewrite *rw, const Node *origin, Alias alias) {
    Node *proxy = node_new_block(rw->arena, STR("provider"), alias.provider, origin);
    Node *name = node_new(rw->arena, NODE_STRING, alias.name, origin);
    body_append(item_value(proxy), node_new_attribute(rw->arena, STR("alias"), name), false);
    insert_at_top(rw->unit->root, proxy);
    Proxies *proxies = module_state(rw->module, &PROXIES);
    proxies->is_read = false;
    changed(rw);
    return proxy;
}

static void require(Rewrite *rw, const Node *user, Alias alias);

/* Adds aws.audit = aws.audit to the providers of a call. */
static void pass(Rewrite *rw, const Symbol *call, Alias alias) {
    if (!add_alias(rw->arena, passed_by(rw->arena, call), alias)) {
        return;
    }
    Rewrite caller = rewrite_in(rw, call->unit);
    Node *providers = block_item(call->node, "providers");
    if (!providers) {
        providers = add_attribute(&caller, call->node, "providers", "{}");
        providers->gap = 2;
    }
    const char *text = alias_text(rw->arena, alias).data;
    Str pattern = str_format(rw->arena, "{ %s = %s }", text, text);
    Node *pair = build(&caller, call->node, pattern.data, NULL)->first;
    if (pair && item_value(providers)->kind == NODE_OBJECT) {
        node_set(pair->first, FLAG_BARE);
        body_append(item_value(providers), pair, false);
        changed(&caller);
        require(&caller, call->node, alias);
    }
}

/* Makes sure that the current module has the alias. `user` is the block that needs it. */
static void require(Rewrite *rw, const Node *user, Alias alias) {
    /* A root has no caller to get it from, and a fragment may declare it in a file that is unseen.
     */
    if (!alias.name.size || rw->module->is_root || rw->module->input->fragment) {
        return;
    }
    if (!add_alias(rw->arena, declared_in(rw->module), alias)) {
        return;
    }
    const Node *proxy = add_proxy(rw, user, alias);
    if (!rw->module->callers.count) {
        tell(rw, LEVEL_TODO, proxy, "Add it to the providers argument of each call to this module.",
             "0.12 does not inherit the aliased provider %s", quoted(rw, alias.name));
    }
    FOR_VECTOR (call, rw->module->callers) {
        pass(rw, *call, alias);
    }
}

static void check_call(Rewrite *rw, const Symbol *call) {
    for (const Node *pair = first_passed_pair(call); pair; pair = pair->next) {
        require(rw, call->node, alias_in(item_value(pair)));
    }
    /* A module that was upgraded earlier shows what it needs by its proxies. */
    if (call->callee && call->callee->release != RELEASE_0_11) {
        Proxies needed = *proxies_of(call->callee);
        FOR_VECTOR (alias, needed.aliases) {
            pass(rw, call, *alias);
        }
    }
}

static void pass_aliases(Rewrite *rw) {
    FOR_VECTOR (entry, rw->module->symbols) {
        const Symbol *symbol = *entry;
        if (!has_instances(symbol) || !symbol->node->parent) {
            continue;
        }
        Rewrite here = rewrite_in(rw, symbol->unit);
        if (symbol->kind == SYMBOL_CALL) {
            check_call(&here, symbol);
        } else {
            require(&here, symbol->node, alias_in(block_value(symbol->node, "provider")));
        }
    }
}

const Rule RULE_PROVIDER_ALIASES = {
    .doc = {.name = "provider-aliases",
            .applies = FROM_0_11,
            .summary = "Passes an aliased provider to the modules that use it",
            .reason = "0.11 lets a module use its parent's aliased provider without being handed "
                      "it. 0.12 needs a provider block with that alias in the module, and a "
                      "providers argument in each call.",
            .before = "module \"trail\" {\n"
                      "  source = \"./trail\" # uses aws.audit\n"
                      "}",
            .after = "module \"trail\" {\n"
                     "  source = \"./trail\" # uses aws.audit\n"
                     "\n"
                     "  providers = {\n"
                     "    aws.audit = aws.audit\n"
                     "  }\n"
                     "}"},
    .finish = pass_aliases,
};
