/* Removes every mention of the template provider from a module that no longer needs it. */
#include "stages/to_1/providers.h"

#include "rewrite/questions.h"
#include "rewrite/state.h"

typedef enum TemplateNeed { NEED_UNKNOWN, NEED_NONE, NEED_SOME } TemplateNeed;

/* Whether a module must keep the provider. */
static const StateKind TEMPLATE_NEED = STATE_KIND(TemplateNeed);

static bool is_template(Str provider) {
    return str_is(provider, "template");
}

static bool belongs_to_template(const Node *block) {
    if (!is_top_block(block, "resource") && !is_top_block(block, "data")) {
        return false;
    }
    return str_starts(block_label(block, 0), STR("template_")) ||
           is_template(provider_named_by(block_value(block, "provider")));
}

/* The pairs in a call's providers that pass it. */
static Places passes_in(const Symbol *call) {
    Places pairs = {0};
    FOR_PASSED (pair, call->node) {
        if (is_template(provider_named_by(item_value(pair)))) {
            VECTOR_PUSH(arena_of(call->unit->module), pairs, (Located){call->unit, pair});
        }
    }
    return pairs;
}

/* Its provider blocks and its entries in required_providers. */
static Places declarations_in(const Module *module) {
    Places found = {0};
    Places blocks = top_blocks(module, "provider");
    FOR_VECTOR (block, blocks) {
        if (is_template(block_label(block->node, 0))) {
            VECTOR_PUSH(arena_of(module), found, *block);
        }
    }
    blocks = settings_named(module, "required_providers");
    FOR_VECTOR (block, blocks) {
        Node *entry = block_item(block->node, "template");
        if (entry) {
            VECTOR_PUSH(arena_of(module), found, (Located){block->unit, entry});
        }
    }
    return found;
}

/* provider-versions deletes such a block, even from a file that modules share. */
static bool holds_only_a_version(const Node *item) {
    const Node *body = item_value(item);
    return is_top_block(item, "provider") && node_has_one_child(body) &&
           item_is(body->first, "version");
}

static bool can_all_go(Places places) {
    FOR_VECTOR (place, places) {
        bool others_may_need_it = is_shared(place->unit) && !holds_only_a_version(place->node);
        if (!is_writable(place->unit) || others_may_need_it) {
            return false;
        }
    }
    return true;
}

static bool uses_it_itself(const Module *module) {
    FOR_VECTOR (unit, module->units) {
        FOR_CHILDREN (block, (*unit)->root) {
            if (belongs_to_template(block)) {
                return true;
            }
        }
    }
    return false;
}

/* Whether the module, or one below it, has a use or a mention that must stay. */
static bool is_needed(Module *module, unsigned depth) {
    TemplateNeed *need = module_state(module, &TEMPLATE_NEED);
    if (*need != NEED_UNKNOWN) {
        return *need == NEED_SOME;
    }
    /* Until shown otherwise, which also ends a cycle of calls. */
    *need = NEED_SOME;
    if (depth == DEEPEST_CALL || module->input->fragment || uses_it_itself(module) ||
        !can_all_go(declarations_in(module))) {
        return true;
    }
    FOR_VECTOR (symbol, module->symbols) {
        const Symbol *call = *symbol;
        if (call->kind != SYMBOL_CALL) {
            continue;
        }
        /* An unseen module that is passed nothing declares the provider for itself. */
        Places passes = passes_in(call);
        bool is_passed_out_of_sight = passes.count && !call->callee;
        if (is_passed_out_of_sight || !can_all_go(passes) ||
            (call->callee && is_needed(call->callee, depth + 1))) {
            return true;
        }
    }
    *need = NEED_NONE;
    return false;
}

/* Also deletes the blocks or the map that this leaves empty. */
static void delete_mention(const Rewrite *rw, Located mention) {
    Rewrite there = rewrite_in(rw, mention.unit);
    Node *item = mention.node;
    while (item->parent != mention.unit->root && node_has_one_child(item->parent)) {
        item = item->parent->parent;
    }
    node_delete(item);
    changed(&there);
}

static void delete_mentions(const Rewrite *rw, Places mentions) {
    FOR_VECTOR (mention, mentions) {
        delete_mention(rw, *mention);
    }
}

/* A module that still needs the provider itself may call one that no longer does. */
static void stop_passing(const Rewrite *rw, const Symbol *call) {
    Places passes = passes_in(call);
    bool callee_drops_it = passes.count && call->callee && !is_needed(call->callee, 0);
    if (callee_drops_it && can_all_go(passes)) {
        delete_mentions(rw, passes);
    }
}

static void drop_if_unused(Rewrite *rw) {
    Places declarations = declarations_in(rw->module);
    FOR_VECTOR (symbol, rw->module->symbols) {
        if (symbol_is(*symbol, SYMBOL_CALL)) {
            stop_passing(rw, *symbol);
        }
    }
    if (declarations.count && !is_needed(rw->module, 0)) {
        delete_mentions(rw, declarations);
    }
}

const Rule RULE_TEMPLATE_PROVIDER = {
    .doc = {.name = "template-provider",
            .applies = ON_TO_1,
            .summary = "Drops the template provider once nothing uses it",
            .reason = "init installs every provider that is named, and this one is archived and "
                      "has no build for Apple silicon. Its blocks, its entry in required_providers "
                      "and the arguments that pass it on all go, unless the module or one that it "
                      "calls still has a use for it.",
            .before = "provider \"template\" {\n"
                      "  version = \"~> 2.1\"\n"
                      "}\n"
                      "\n"
                      "data \"template_file\" \"motd\" {\n"
                      "  template = \"Welcome\"\n"
                      "}",
            .after = "locals {\n"
                     "  motd = \"Welcome\"\n"
                     "}"},
    .finish = drop_if_unused,
};
