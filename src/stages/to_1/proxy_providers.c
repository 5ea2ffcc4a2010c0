/* Replaces proxies: the empty provider blocks by which a 0.12 module said which configurations its
 * callers must pass, such as provider "aws" { alias = "replica" }. */
#include "stages/to_1/providers.h"

#include "rewrite/items.h"
#include "rewrite/questions.h"
#include "rewrite/state.h"

enum { MOST_ALIASES_ON_A_LINE = 3 };

/* Which empty blocks are proxies */

static bool all_calls_pass(const Module *module, Str configuration) {
    FOR_VECTOR (call, module->callers) {
        if (!call_passes(*call, configuration)) {
            return false;
        }
    }
    return true;
}

static bool may_hold_settings(const Module *module, Str provider) {
    bool has_unseen_callers = !module->callers.count && !module_may_run_alone(module);
    if (has_unseen_callers || has_settings_for(module, provider)) {
        return true;
    }
    FOR_VECTOR (call, module->callers) {
        if (call_passes(*call, provider)) {
            return true;
        }
    }
    return false;
}

/* Whether the module could inherit settings if it had no block of its own. */
static bool could_inherit(const Module *module, Str provider) {
    const Ancestors *ancestors = ancestors_of(module);
    FOR_VECTOR (ancestor, ancestors->modules) {
        if (may_hold_settings(*ancestor, provider)) {
            return true;
        }
    }
    return ancestors->is_partial;
}

/* An empty provider block makes a module look like a root, so this asks for more. */
static bool shows_that_it_is_applied(const Module *module) {
    if (module->input->has_lock_file || settings_named(module, "backend").count) {
        return true;
    }
    Places blocks = top_blocks(module, "provider");
    FOR_VECTOR (block, blocks) {
        if (!is_empty_configuration(block->node)) {
            return true;
        }
    }
    FOR_VECTOR (unit, module->units) {
        if (module->is_root && (*unit)->role == FILE_VARIABLES) {
            return true;
        }
    }
    return false;
}

typedef struct Applied {
    bool is_known;
    bool answer;
} Applied;

static const StateKind APPLIED = STATE_KIND(Applied);

static bool is_applied_itself(const Module *module) {
    Applied *applied = module_state(module, &APPLIED);
    if (!applied->is_known) {
        *applied = (Applied){.is_known = true, .answer = shows_that_it_is_applied(module)};
    }
    return applied->answer;
}

bool is_proxy(const Rewrite *rw, Str configuration) {
    const Module *module = rw->module;
    Str provider = provider_of(configuration);
    if (!module->callers.count) {
        /* An empty alias of a provider such as random is of use to a root too. */
        bool expects_a_caller = module->needs_arguments || !takes_no_settings(rw, provider);
        return is_aliased(configuration) && expects_a_caller && !is_applied_itself(module);
    }
    if (all_calls_pass(module, configuration)) {
        return true;
    }
    /* Without its block, a default provider is inherited, which is safe if that brings nothing. */
    return !is_aliased(configuration) &&
           (takes_no_settings(rw, provider) || !could_inherit(module, provider));
}

/* configuration_aliases = [aws.east, aws.west] */

typedef struct AliasList {
    Map by_name;
    bool has_own_lines;
} AliasList;

/* A module's AliasList for each provider that has been asked about. */
static const StateKind ALIAS_LISTS = STATE_KIND(Map);

static AliasList *alias_list(const Rewrite *rw, Str provider) {
    Map *by_provider = module_state(rw->module, &ALIAS_LISTS);
    AliasList *aliases = map_get(by_provider, provider);
    if (aliases) {
        return aliases;
    }
    aliases = ARENA_NEW(rw->arena, AliasList);
    map_set(rw->arena, by_provider, provider, aliases);
    const Node *entry = find_requirement(rw->module, provider).node;
    const Node *list = block_value(entry, "configuration_aliases");
    if (list) {
        FOR_CHILDREN (alias, list) {
            map_set(rw->arena, &aliases->by_name, configuration_named_by(rw->arena, alias), alias);
        }
    }
    return aliases;
}

static bool is_listed(const Rewrite *rw, Str configuration) {
    return map_get(&alias_list(rw, provider_of(configuration))->by_name, configuration) != NULL;
}

/* A short list stays on one line. Once a list has a line for each alias, only the new one needs a
 * break. */
static void append_alias(AliasList *aliases, Node *list, Node *alias) {
    node_append(list, alias);
    bool is_long = node_child(list, MOST_ALIASES_ON_A_LINE) != NULL;
    if (aliases->has_own_lines) {
        start_line(alias);
    } else if (list->close_gap || is_long) {
        put_on_own_lines(list);
        list->close_gap = 1;
        aliases->has_own_lines = true;
    }
}

static void add_alias(const Rewrite *rw, Located entry, Str configuration) {
    Node *alias = parse_dotted_name(rw->project->memory, configuration, entry.node);
    if (!alias || is_listed(rw, configuration)) {
        return;
    }
    Rewrite there = rewrite_in(rw, entry.unit);
    Node *setting = block_item(entry.node, "configuration_aliases");
    if (!setting) {
        setting = add_attribute(&there, entry.node, "configuration_aliases", "[]");
    }
    AliasList *aliases = alias_list(rw, provider_of(configuration));
    append_alias(aliases, item_value(setting), alias);
    map_set(rw->arena, &aliases->by_name, configuration, alias);
    changed(&there);
}

/* The rewrite */

static void replace_block(Rewrite *rw, Node *block, Str configuration) {
    Located entry = {0};
    if (is_writable_alone(rw->unit)) {
        entry = require_provider(rw, provider_of(configuration));
    }
    if (!entry.node) {
        Str edit = STR("Delete it by hand");
        if (is_aliased(configuration)) {
            edit = STR("Name it in configuration_aliases, and delete it, by hand");
        }
        suggest_edit(rw, block, edit, "1.x warns of an empty provider block in a called module");
        return;
    }
    if (is_aliased(configuration)) {
        add_alias(rw, entry, configuration);
    }
    node_delete(block);
    changed(rw);
}

static void check_empty_block(Rewrite *rw, Node *block) {
    const Module *module = rw->module;
    Str configuration = configuration_declared_by(rw->arena, block);
    /* An override file may fill it. */
    if (has_settings_for(module, configuration)) {
        return;
    }
    if (is_proxy(rw, configuration)) {
        replace_block(rw, block, configuration);
    } else if (module->callers.count) {
        tell(rw, LEVEL_NOTE, block, "It still works.",
             "1.x warns of this empty block, which stays because it gives the module a "
             "configuration of %s apart from its caller's",
             quoted(rw, configuration));
    } else if (module->needs_arguments && !is_applied_itself(module) &&
               module->release != RELEASE_LATER) {
        tell(rw, LEVEL_NOTE, block, "It still works.",
             "1.x warns of this empty block wherever the module is called");
    }
}

/* 0.12 lets a call pass an alias that the module does not declare, and so cannot use. */
static void drop_undeclared_aliases(Rewrite *rw, const Symbol *call) {
    Node *map = block_value(call->node, "providers");
    if (!node_is(map, NODE_OBJECT) || !is_writable_alone(call->unit)) {
        return;
    }
    Rewrite caller = rewrite_in(rw, call->unit);
    FOR_CHILDREN_SAFELY (pair, map) {
        Str configuration = configuration_named_by(rw->arena, pair->first);
        if (!is_aliased(configuration) || is_listed(rw, configuration) ||
            has_configuration(rw->module, configuration)) {
            continue;
        }
        tell(&caller, LEVEL_NOTE, pair, "",
             "the module does not declare %s, so it is no longer passed",
             quoted(rw, configuration));
        if (node_has_one_child(map)) {
            node_delete(map->parent);
        } else {
            node_delete(pair);
        }
        changed(&caller);
    }
}

static void replace_proxies(Rewrite *rw) {
    Places blocks = top_blocks(rw->module, "provider");
    FOR_VECTOR (block, blocks) {
        if (!block->unit->is_override && is_empty_configuration(block->node)) {
            Rewrite here = rewrite_in(rw, block->unit);
            check_empty_block(&here, block->node);
        }
    }
    FOR_VECTOR (call, rw->module->callers) {
        drop_undeclared_aliases(rw, *call);
    }
}

const Rule RULE_PROXY_PROVIDERS = {
    .doc = {.name = "proxy-providers",
            .applies = ON_TO_1,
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
