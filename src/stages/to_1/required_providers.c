/* Gives each provider that a module uses its source address. */
#include "stages/to_1/provider_needs.h"

/* 1.x finds a provider of HashiCorp's without an entry, and only warns if that one is passed. */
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

/* The module is on 0.12, so its state knows the provider by its bare name, and must follow. */
static void declare_for_old_state(Rewrite *rw, const Need *need) {
    Str source = source_for(rw->module, need->provider);
    if (!source.size) {
        Str problem = str_format(rw->arena, "the source address of the provider %s is not known",
                                 quoted(rw, need->provider));
        demand_action(
            rw, need->first_use.node,
            "Give its source in required_providers, and to terraform state replace-provider.",
            problem.data);
        return;
    }
    write_source(rw, need, source);
    VECTOR_PUSH(rw->arena, rw->module->outcome->provider_moves,
                (ProviderMove){need->provider, source});
}

/* The module has run on 0.13 or later, so it gets only an entry that it cannot do without. */
static void declare_if_needed(Rewrite *rw, const Need *need) {
    const Node *entry = find_requirement(rw->module, need->provider).node;
    if (requirement_text(entry, "source").size) {
        return;
    }
    Str source = source_for(rw->module, need->provider);
    Str implied = str_format(rw->arena, "hashicorp/%.*s", STR_ARG(need->provider));
    bool is_passed_undeclared = need->is_passed && !entry;
    if (source.size && (!str_equal(source, implied) || is_passed_undeclared)) {
        write_source(rw, need, source);
    }
}

/* An override replaces a whole entry, source and all. */
static void complete_overrides(Rewrite *rw) {
    Places blocks = settings_named(rw->module, "required_providers");
    FOR_VECTOR (block, blocks) {
        if (!block->unit->is_override || !is_writable(block->unit)) {
            continue;
        }
        Rewrite here = rewrite_in(rw, block->unit);
        FOR_CHILDREN (entry, item_value(block->node)) {
            complete_requirement(&here, entry);
        }
    }
}

static void declare_providers(Rewrite *rw) {
    bool has_run_later = runs_past_0_12(rw->module);
    Needs needs = needs_of(rw->module);
    FOR_VECTOR (need, needs.all) {
        Rewrite here = rewrite_in(rw, (*need)->first_use.unit);
        if (has_run_later) {
            declare_if_needed(&here, *need);
        } else {
            declare_for_old_state(&here, *need);
        }
    }
    if (!has_run_later) {
        complete_overrides(rw);
    }
}

const Rule RULE_REQUIRED_PROVIDERS = {
    .doc = {.name = "required-providers",
            .applies = ON_TO_1,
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
