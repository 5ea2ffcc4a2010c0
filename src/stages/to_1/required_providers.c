/* Gives each provider that a module uses its source address. */
#include "stages/to_1/provider_needs.h"

static void write_source(Rewrite *rw, const Need *need, Str source) {
    Rewrite main = at_requirement(rw, need->provider);
    if (require_provider(&main, need->provider).node) {
        return;
    }
    Str edit = str_format(rw->arena, "Give it source = %s in required_providers by hand",
                          quoted(rw, source));
    const char *problem = "1.x needs the source address of this provider";
    if (!str_starts(source, STR("hashicorp/"))) {
        demand_edit(rw, need->first_use.node, edit, problem);
    } else if (need->is_passed) {
        suggest_edit(rw, need->first_use.node, edit, problem);
    }
}

static void declare(Rewrite *rw, const Need *need, bool has_run) {
    Node *entry = find_requirement(rw->module, need->provider).node;
    if (entry && has_run && requirement_text(entry, "source").size) {
        return;
    }
    Str source = source_for(rw->module, need->provider);
    if (!source.size) {
        if (!has_run) {
            Str problem =
                str_format(rw->arena, "the source address of the provider %s is not known",
                           quoted(rw, need->provider));
            demand_action(
                rw, need->first_use.node,
                "Give its source in required_providers, and to terraform state replace-provider.",
                problem.data);
        }
        return;
    }
    bool is_implied =
        str_equal(source, str_format(rw->arena, "hashicorp/%.*s", STR_ARG(need->provider)));
    if (!has_run || !is_implied || (need->is_passed && !entry)) {
        write_source(rw, need, source);
    }
    if (!has_run) {
        VECTOR_PUSH(rw->arena, rw->module->outcome->provider_moves,
                    (ProviderMove){need->provider, source});
    }
}

static void declare_providers(Rewrite *rw) {
    bool has_run = runs_past_0_12(rw->module);
    Needs needs = needs_of(rw->module);
    FOR_VECTOR (need, needs.all) {
        Rewrite here = rewrite_in(rw, (*need)->first_use.unit);
        declare(&here, *need, has_run);
    }
    /* An override replaces a whole entry, source and all. */
    Places blocks = settings_named(rw->module, "required_providers");
    FOR_VECTOR (block, blocks) {
        Rewrite here = rewrite_in(rw, block->unit);
        FOR_CHILDREN (entry, item_value(block->node)) {
            if (!has_run && block->unit->is_override && is_writable(block->unit)) {
                complete_requirement(&here, entry);
            }
        }
    }
}

const Rule RULE_REQUIRED_PROVIDERS = {
    .doc = {.name = "required-providers",
            .applies = FOR_1,
            .summary = "Gives each provider its source address",
            .reason = "1.x takes a provider with no source for hashicorp/NAME, in each module "
                      "separately. The address is the one that the module's callers or children "
                      "declare, or else comes from a built-in table; an unknown provider gets a "
                      "TODO. A module that already runs on 0.13 or later gets only the entries "
                      "that it cannot do without.",
            .before = "terraform {\n"
                      "  required_providers {\n"
                      "    cloudflare = \"~> 1.18\"\n"
                      "  }\n"
                      "}",
            .after = "terraform {\n"
                     "  required_providers {\n"
                     "    cloudflare = {\n"
                     "      source  = \"cloudflare/cloudflare\"\n"
                     "      version = \"~> 1.18\"\n"
                     "    }\n"
                     "  }\n"
                     "}"},
    .finish = declare_providers,
};
