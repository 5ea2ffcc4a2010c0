#include "stages/to_1/providers.h"

#include "rewrite/items.h"

static bool pass_default(Rewrite *rw, Node *call, Str provider) {
    Node *providers = object_find(item_value(call), "providers");
    if (call_passes(rw->arena, call, provider) || !is_writable(rw->unit) ||
        (providers && item_value(providers)->kind != NODE_OBJECT)) {
        return false;
    }
    if (!providers) {
        providers = add_attribute(rw, call, "providers", "{}");
        providers->gap = 2;
    }
    Node *reference = node_new(rw->arena, NODE_REFERENCE, provider, call);
    body_append(item_value(providers), node_new_attribute(rw->arena, provider, reference), false);
    changed(rw);
    return true;
}

/* A module that keeps a block for the provider does not inherit it, and must not start to. */
static void pass_from_above(Rewrite *rw, Str provider) {
    Modules waiting = {0};
    VECTOR_PUSH(rw->arena, waiting, rw->module);
    while (waiting.count) {
        const Module *module = waiting.items[--waiting.count];
        Rewrite here = rewrite_in(rw, module->units.items[0]);
        if (!module->callers.count || has_configuration(module, provider, true) ||
            (has_configuration(module, provider, false) && !is_proxy(&here, provider))) {
            continue;
        }
        FOR_VECTOR (call, module->callers) {
            Rewrite caller = rewrite_in(rw, (*call)->unit);
            if (pass_default(&caller, (*call)->node, provider)) {
                VECTOR_PUSH(rw->arena, waiting, caller.module);
            }
        }
    }
}

static void check_call(Rewrite *rw, Node *block) {
    const Node *pair = item_is(block, "module") ? first_passed(block) : NULL;
    for (; pair; pair = pair->next) {
        Str configuration = configuration_named_by(rw->arena, item_value(pair));
        if (configuration.size && !str_contains(configuration, ".")) {
            pass_from_above(rw, configuration);
        }
    }
}

const Rule RULE_PASSED_PROVIDERS = {
    .doc = {.name = "passed-providers",
            .applies = FOR_1,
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
