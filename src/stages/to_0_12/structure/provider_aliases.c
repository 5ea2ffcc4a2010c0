/* A module that uses provider = "aws.audit" without declaring it. It gets an empty provider block
 * with that alias, called a proxy, and each call passes the provider in. So the caller needs the
 * alias too, and so on up to the root. */
#include "rewrite/rule.h"

#include "rewrite/items.h"
#include "rewrite/questions.h"
#include "rewrite/state.h"

/* aws.audit. Anything that is no aliased provider has an empty name. */
typedef struct Alias {
    Str provider;
    Str name;
} Alias;

/* The aliases that a module declares, or that a call passes. They are read from the code on first
 * need, and kept up to date from then on. */
typedef struct Aliases {
    bool is_read;
    Map by_text;
} Aliases;

/* A module's proxies, in the order of its files. */
typedef struct Proxies {
    bool is_read;
    VECTOR(Alias) aliases;
} Proxies;

static const StateKind DECLARED = STATE_KIND(Aliases);
static const StateKind PASSED = STATE_KIND(Aliases);
static const StateKind PROXIES = STATE_KIND(Proxies);

static Alias alias_in(const Node *reference) {
    if (!node_is(reference, NODE_REFERENCE) || !reference->first) {
        return (Alias){0};
    }
    return (Alias){reference->text, reference->first->text};
}

static Alias alias_declared_by(const Node *block) {
    if (!is_top_block(block, "provider")) {
        return (Alias){0};
    }
    return (Alias){block_label(block, 0), block_text(block, "alias")};
}

static Str text_of(Arena *arena, Alias alias) {
    return str_format(arena, "%.*s.%.*s", STR_ARG(alias.provider), STR_ARG(alias.name));
}

/* False if it is there already, or is no alias. */
static bool add_alias(Arena *arena, Aliases *aliases, Alias alias) {
    if (!alias.name.size) {
        return false;
    }
    void **place = map_place(arena, &aliases->by_text, text_of(arena, alias));
    bool is_new = !*place;
    *place = aliases;
    return is_new;
}

static Aliases *declared_in(const Module *module) {
    Aliases *declared = module_state(module, &DECLARED);
    if (declared->is_read) {
        return declared;
    }
    declared->is_read = true;
    FOR_VECTOR (unit, module->units) {
        FOR_CHILDREN (block, (*unit)->root) {
            add_alias(arena_of(module), declared, alias_declared_by(block));
        }
    }
    return declared;
}

/* The first pair in providers = { ... }, or NULL. */
static const Node *first_passed_pair(const Symbol *call) {
    const Node *map = block_value(call->node, "providers");
    return node_is(map, NODE_OBJECT) ? map->first : NULL;
}

static Aliases *passed_by(Arena *arena, const Symbol *call) {
    Aliases *passed = symbol_state(call, &PASSED);
    if (passed->is_read) {
        return passed;
    }
    passed->is_read = true;
    for (const Node *pair = first_passed_pair(call); pair; pair = pair->next) {
        add_alias(arena, passed, alias_in(pair->first));
    }
    return passed;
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
    const char *text = text_of(rw->arena, alias).data;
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
    if (call->callee && !call->callee->legacy) {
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
            .applies = TO_0_11,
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
