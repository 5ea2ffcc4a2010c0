#include "stages/to_1/providers.h"

#include "rewrite/items.h"

enum { MOST_ON_A_LINE = 3 };

static bool all_calls_pass(const Module *module, Str configuration) {
    FOR_VECTOR (call, module->callers) {
        if (!call_passes(arena_of(module), (*call)->node, configuration)) {
            return false;
        }
    }
    return true;
}

/* Whether the module could inherit settings if it had no block of its own. */
static bool could_inherit(const Module *module, Str provider) {
    Modules above = {0};
    bool could = !modules_above(module, &above);
    FOR_VECTOR (entry, above) {
        const Module *caller = *entry;
        could |= has_configuration(caller, provider, true) ||
                 (!caller->callers.count && !module_may_run_alone(caller));
        FOR_VECTOR (call, caller->callers) {
            could |= call_passes(arena_of(module), (*call)->node, provider);
        }
    }
    return could;
}

/* An empty provider block makes a module look like a root, so this asks for more. */
static bool is_applied_itself(const Module *module) {
    bool applied = settings_named(module, "backend").count || module->input->has_lock_file;
    Places blocks = top_blocks(module, "provider");
    FOR_VECTOR (block, blocks) {
        applied |= !is_empty_configuration(block->node);
    }
    FOR_VECTOR (unit, module->units) {
        applied |= module->is_root && (*unit)->role == FILE_VARIABLES;
    }
    return applied;
}

bool is_proxy(const Rewrite *rw, Str configuration) {
    const Module *module = rw->module;
    Str provider = provider_of(configuration);
    bool aliased = !str_equal(provider, configuration);
    if (!module->callers.count) {
        return aliased && !is_applied_itself(module) &&
               (module->needs_arguments || !takes_no_settings(rw, provider));
    }
    return all_calls_pass(module, configuration) ||
           (!aliased && (takes_no_settings(rw, provider) || !could_inherit(module, provider)));
}

static bool lists_alias(Arena *arena, const Node *entry, Str configuration) {
    const Node *list = entry ? object_find(item_value(entry), "configuration_aliases") : NULL;
    for (const Node *alias = list ? item_value(list)->first : NULL; alias; alias = alias->next) {
        if (str_equal(configuration_named_by(arena, alias), configuration)) {
            return true;
        }
    }
    return false;
}

static void add_alias(const Rewrite *rw, Located entry, Str configuration) {
    Rewrite there = rewrite_in(rw, entry.unit);
    Node *alias = parse_dotted_name(rw->project->memory, configuration, entry.node);
    if (!alias || lists_alias(rw->arena, entry.node, configuration)) {
        return;
    }
    Node *list = object_find(item_value(entry.node), "configuration_aliases");
    list =
        item_value(list ? list : add_attribute(&there, entry.node, "configuration_aliases", "[]"));
    node_append(list, alias);
    if (list->close_gap || node_count(list) > MOST_ON_A_LINE) {
        list->close_gap = 1;
        FOR_CHILDREN (each, list) {
            each->gap = each->gap ? each->gap : 1;
        }
    }
    changed(&there);
}

static void replace_block(Rewrite *rw, Node *block, Str configuration) {
    Str provider = provider_of(configuration);
    bool aliased = !str_equal(provider, configuration);
    Located entry = is_writable(rw->unit) && !is_shared(rw->unit) ? require_provider(rw, provider)
                                                                  : (Located){0};
    if (!entry.node) {
        suggest_edit(rw, block,
                     aliased ? STR("Name it in configuration_aliases, and delete it, by hand")
                             : STR("Delete it by hand"),
                     "1.x warns of an empty provider block in a called module");
        return;
    }
    if (aliased) {
        add_alias(rw, entry, configuration);
    }
    node_delete(block);
    changed(rw);
}

/* 0.12 lets a call pass an alias that the module does not declare, and so cannot use. */
static void drop_undeclared_alias(Rewrite *rw, const Symbol *call, Node *pair) {
    Str configuration = configuration_named_by(rw->arena, pair->first);
    Str provider = provider_of(configuration);
    if (str_equal(provider, configuration) || !is_writable(call->unit) || is_shared(call->unit) ||
        lists_alias(rw->arena, find_requirement(rw->module, provider).node, configuration) ||
        has_configuration(rw->module, configuration, false)) {
        return;
    }
    Rewrite caller = rewrite_in(rw, call->unit);
    tell(&caller, LEVEL_NOTE, pair, "", "the module does not declare %s, so it is no longer passed",
         quoted(rw, configuration));
    node_delete(node_has_one_child(pair->parent) ? pair->parent->parent : pair);
    changed(&caller);
}

static void replace_proxies(Rewrite *rw) {
    Places blocks = top_blocks(rw->module, "provider");
    FOR_VECTOR (block, blocks) {
        Rewrite here = rewrite_in(rw, block->unit);
        Str configuration = configuration_declared_by(rw->arena, block->node);
        if (block->unit->is_override || !is_empty_configuration(block->node) ||
            has_configuration(rw->module, configuration, true)) {
            continue;
        }
        if (is_proxy(rw, configuration)) {
            replace_block(&here, block->node, configuration);
        } else if (rw->module->callers.count) {
            tell(&here, LEVEL_WARNING, block->node,
                 "To use the caller's instead, pass it in each call and run tfupgrade again.",
                 "1.x warns of this empty block, which stays because it gives the module a "
                 "configuration of %s apart from its caller's",
                 quoted(rw, configuration));
        } else if (rw->module->needs_arguments && !is_applied_itself(rw->module) &&
                   !rw->module->past_0_12) {
            tell(&here, LEVEL_NOTE, block->node,
                 "Delete it if callers are to supply the provider's settings.",
                 "1.x warns of this empty block wherever the module is called");
        }
    }
    FOR_VECTOR (call, rw->module->callers) {
        for (Node *pair = first_passed((*call)->node), *next; pair; pair = next) {
            next = pair->next;
            drop_undeclared_alias(rw, *call, pair);
        }
    }
}

const Rule RULE_PROXY_PROVIDERS = {
    .doc = {.name = "proxy-providers",
            .applies = FOR_1,
            .summary = "Replaces empty provider blocks in called modules",
            .reason = "1.x warns of them, and names the aliases that a module expects in "
                      "configuration_aliases. An empty block that a caller does not fill is a "
                      "configuration of its own, read from the environment. It stays, with a "
                      "warning, if the module would otherwise inherit a region or an account.",
            .before = "provider \"aws\" {\n"
                      "  alias = \"replica\"\n"
                      "}\n"
                      "\n"
                      "resource \"aws_eip\" \"nat\" {\n"
                      "  provider = aws.replica\n"
                      "}",
            .after = "resource \"aws_eip\" \"nat\" {\n"
                     "  provider = aws.replica\n"
                     "}\n"
                     "\n"
                     "# versions.tf\n"
                     "terraform {\n"
                     "  required_version = \">= 1.0\"\n"
                     "\n"
                     "  required_providers {\n"
                     "    aws = {\n"
                     "      source                = \"hashicorp/aws\"\n"
                     "      configuration_aliases = [aws.replica]\n"
                     "    }\n"
                     "  }\n"
                     "}"},
    .finish = replace_proxies,
};
