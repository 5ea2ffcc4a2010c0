#include "rules/rule.h"

#include "rules/items.h"

/* A provider and its alias. */
typedef struct Alias {
    Str provider;
    Str name;
} Alias;

static Alias alias_in(const Node *reference) {
    return node_is(reference, NODE_REFERENCE) && reference->first
               ? (Alias){reference->text, reference->first->text}
               : (Alias){0};
}

static bool same_alias(Alias a, Alias b) {
    return str_equal(a.provider, b.provider) && str_equal(a.name, b.name);
}

static Alias alias_declared_by(const Node *block) {
    return is_top_block(block, "provider")
               ? (Alias){block_label(block, 0), block_text(block, "alias")}
               : (Alias){0};
}

static bool declares(const Module *module, Alias alias) {
    FOR_VECTOR (unit, module->units) {
        FOR_CHILDREN (block, (*unit)->root) {
            if (same_alias(alias_declared_by(block), alias)) {
                return true;
            }
        }
    }
    return false;
}

static bool passes(const Node *call, Alias alias) {
    const Node *map = item_value(object_find(item_value(call), "providers"));
    for (const Node *pair = node_is(map, NODE_OBJECT) ? map->first : NULL; pair;
         pair = pair->next) {
        if (same_alias(alias_in(pair->first), alias)) {
            return true;
        }
    }
    return false;
}

static void require(Rewrite *rw, Node *user, Alias alias);

static void pass(Rewrite *rw, const Symbol *call, Alias alias) {
    if (passes(call->node, alias)) {
        return;
    }
    Rewrite caller = rewrite_in(rw, call->unit);
    Node *providers = object_find(item_value(call->node), "providers");
    if (!providers) {
        providers = add_attribute(&caller, call->node, "providers", "{}");
        providers->gap = 2;
    }
    Str text = str_format(rw->arena, "{ %.*s.%.*s = %.*s.%.*s }", STR_ARG(alias.provider),
                          STR_ARG(alias.name), STR_ARG(alias.provider), STR_ARG(alias.name));
    Node *pair = build(&caller, call->node, text.data, NULL)->first;
    if (pair && item_value(providers)->kind == NODE_OBJECT) {
        node_set(pair->first, FLAG_BARE);
        body_append(item_value(providers), pair, false);
        changed(&caller);
        require(&caller, call->node, alias);
    }
}

/* `user` is the top-level block that needs the alias. */
static void require(Rewrite *rw, Node *user, Alias alias) {
    if (rw->module->is_root || rw->module->input->fragment || declares(rw->module, alias)) {
        return;
    }
    Node *proxy = node_new_block(rw->arena, STR("provider"), alias.provider, user);
    body_append(item_value(proxy),
                node_new_attribute(rw->arena, STR("alias"),
                                   node_new(rw->arena, NODE_STRING, alias.name, user)),
                false);
    insert_at_top(rw->unit->root, proxy);
    changed(rw);
    if (!rw->module->callers.count) {
        tell(rw, LEVEL_TODO, proxy, "Add it to the providers argument of each call to this module.",
             "0.12 does not inherit the aliased provider %s", quoted(rw, alias.name));
    }
    FOR_VECTOR (call, rw->module->callers) {
        pass(rw, *call, alias);
    }
}

/* A module that was upgraded earlier shows what it needs by its empty aliased providers. */
static void pass_to_upgraded(Rewrite *rw, const Symbol *call) {
    FOR_VECTOR (unit, call->callee->units) {
        FOR_CHILDREN (block, (*unit)->root) {
            Alias alias = alias_declared_by(block);
            if (alias.name.size && node_has_one_child(item_value(block))) {
                pass(rw, call, alias);
            }
        }
    }
}

static void require_once(Rewrite *rw, Map *seen, Node *user, const Node *reference) {
    Alias alias = alias_in(reference);
    void **known = alias.name.size ? map_place(rw->arena, seen, printed(rw, reference)) : NULL;
    if (known && !*known) {
        *known = user;
        require(rw, user, alias);
    }
}

static void pass_aliases(Rewrite *rw) {
    Map seen = {0};
    FOR_VECTOR (entry, rw->module->symbols) {
        const Symbol *symbol = *entry;
        if (!has_instances(symbol) || !symbol->node->parent) {
            continue;
        }
        Rewrite here = rewrite_in(rw, symbol->unit);
        const Node *value = item_value(object_find(
            item_value(symbol->node), symbol->kind == SYMBOL_CALL ? "providers" : "provider"));
        require_once(&here, &seen, symbol->node, value);
        for (const Node *pair = node_is(value, NODE_OBJECT) ? value->first : NULL; pair;
             pair = pair->next) {
            require_once(&here, &seen, symbol->node, item_value(pair));
        }
        if (symbol->kind == SYMBOL_CALL && symbol->callee && !symbol->callee->legacy) {
            pass_to_upgraded(rw, symbol);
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
