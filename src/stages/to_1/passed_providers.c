/* Has each call pass a default provider by name, where a module below hands it on. */
#include "stages/to_1/providers.h"

#include "rewrite/questions.h"
#include "rewrite/state.h"

/* The providers for which a module's callers have been seen to. */
static const StateKind SETTLED = STATE_KIND(Map);

static bool is_first_visit(const Module *module, Str provider) {
    Map *settled = module_state(module, &SETTLED);
    if (map_get(settled, provider)) {
        return false;
    }
    map_set(arena_of(module), settled, provider, settled);
    return true;
}

/* A module that keeps a block for the provider does not inherit it, and must not start to. */
static bool inherits(const Rewrite *rw, const Module *module, Str provider) {
    if (!has_configuration(module, provider)) {
        return true;
    }
    Rewrite here = rewrite_in(rw, module->units.items[0]);
    return !has_settings_for(module, provider) && is_proxy(&here, provider);
}

static bool can_pass_more(const Symbol *call) {
    const Node *providers = block_value(call->node, "providers");
    return is_writable(call->unit) && (!providers || providers->kind == NODE_OBJECT);
}

/* A caller that starts to pass the provider hands it on in its turn, so this goes up to the roots.
 */
static void pass_from_above(Rewrite *rw, Str provider) {
    Modules waiting = {0};
    VECTOR_PUSH(rw->arena, waiting, rw->module);
    while (waiting.count) {
        waiting.count--;
        const Module *module = waiting.items[waiting.count];
        if (!module->callers.count || !is_first_visit(module, provider) ||
            !inherits(rw, module, provider)) {
            continue;
        }
        FOR_VECTOR (call, module->callers) {
            if (!call_passes(*call, provider) && can_pass_more(*call)) {
                Rewrite caller = rewrite_in(rw, (*call)->unit);
                pass_provider(&caller, *call, provider);
                VECTOR_PUSH(rw->arena, waiting, caller.module);
            }
        }
    }
}

static void check_call(Rewrite *rw, Node *block) {
    if (!item_is(block, "module") || !rw->module->callers.count) {
        return;
    }
    FOR_PASSED (pair, block) {
        Str configuration = configuration_named_by(rw->arena, item_value(pair));
        if (configuration.size && !is_aliased(configuration)) {
            pass_from_above(rw, configuration);
        }
    }
}

const Rule RULE_PASSED_PROVIDERS = {
    .doc = {.name = "passed-providers",
            .applies = ON_TO_1,
            .summary = "Passes a provider to the modules that pass it on",
            .reason = "1.x warns when a module hands a child a default provider that the module "
                      "itself only inherits. Each call on the way down now passes it by name.",
            .before = "module \"site\" {\n"
                      "  source = \"./site\" # passes aws on\n"
                      "}",
            .after = "module \"site\" {\n"
                     "  source = \"./site\" # passes aws on\n"
                     "\n"
                     "  providers = {\n"
                     "    aws = aws\n"
                     "  }\n"
                     "}"},
    .declaration = check_call,
};
