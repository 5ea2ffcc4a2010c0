#include "rules/to_1/providers.h"

#include "base/unicode.h"

/* A provider that the module uses. */
typedef struct Need {
    Str provider;
    Located first_use;
    bool is_passed; /* to the module or by it, which 1.x wants declared whatever the source */
} Need;

typedef struct Needs {
    VECTOR(Need *) all;
    Map by_name;
} Needs;

static void add_need(Arena *arena, Needs *needs, Str configuration, Located use, bool is_passed) {
    Str provider = provider_of(configuration);
    if (str_is(provider, "terraform") || !unicode_is_identifier(provider)) {
        return;
    }
    Need **need = (Need **)map_place(arena, &needs->by_name, provider);
    if (!*need) {
        *need = ARENA_NEW(arena, Need);
        **need = (Need){provider, use, false};
        VECTOR_PUSH(arena, needs->all, *need);
    }
    (*need)->is_passed |= is_passed && str_equal(provider, configuration);
}

static void add_needs_of_block(Arena *arena, Needs *needs, Located block) {
    Str label = block_label(block.node, 0);
    if (is_top_block(block.node, "provider")) {
        add_need(arena, needs, label, block, false);
    } else if (is_top_block(block.node, "module")) {
        for (const Node *pair = first_passed(block.node); pair; pair = pair->next) {
            add_need(arena, needs, configuration_named_by(arena, item_value(pair)), block, true);
        }
    } else if (is_top_block(block.node, "resource") || is_top_block(block.node, "data")) {
        const Node *chosen = item_value(object_find(item_value(block.node), "provider"));
        if (chosen || !block.unit->is_override) {
            Str name = chosen ? configuration_named_by(arena, chosen) : str_cut(&label, '_');
            add_need(arena, needs, name, block, false);
        }
    }
}

static Needs needs_of(const Module *module) {
    Arena *arena = arena_of(module);
    Needs needs = {0};
    FOR_VECTOR (unit, module->units) {
        FOR_CHILDREN (block, (*unit)->root) {
            add_needs_of_block(arena, &needs, (Located){*unit, block});
        }
    }
    Places blocks = settings_named(module, "required_providers");
    FOR_VECTOR (block, blocks) {
        FOR_CHILDREN (entry, item_value(block->node)) {
            if (entry->kind == NODE_ATTRIBUTE) {
                add_need(arena, &needs, item_name(entry), (Located){block->unit, entry}, false);
            }
        }
    }
    FOR_VECTOR (call, module->callers) {
        for (const Node *pair = first_passed((*call)->node); pair; pair = pair->next) {
            add_need(arena, &needs, configuration_named_by(arena, pair->first),
                     (Located){module->units.items[0], NULL}, true);
        }
    }
    return needs;
}

static bool constrains(const Module *module, Str provider) {
    Places blocks = top_blocks(module, "provider");
    FOR_VECTOR (block, blocks) {
        if (str_equal(block_label(block->node, 0), provider) &&
            object_find(item_value(block->node), "version")) {
            return true;
        }
    }
    return requirement_text(find_requirement(module, provider).node, "version").size > 0;
}

static void check_constraint(Rewrite *rw, const Need *need) {
    Modules modules = {0};
    modules_above(rw->module, &modules);
    VECTOR_PUSH(rw->arena, modules, rw->module);
    FOR_VECTOR (module, modules) {
        /* A caller that configures the provider gets the note itself. */
        if (constrains(*module, need->provider) ||
            (*module != rw->module && has_configuration(*module, need->provider, false))) {
            return;
        }
    }
    tell(rw, LEVEL_NOTE, need->first_use.node,
         "To stay on the release that you use now, give it a version in required_providers.",
         "the provider %s has no version constraint, so init will take the newest",
         quoted(rw, need->provider));
}

static Rewrite in_main_file(const Rewrite *rw) {
    Rewrite main = *rw;
    FOR_VECTOR (unit, rw->module->units) {
        main.unit = main.unit->is_override ? *unit : main.unit;
    }
    return main;
}

static void write_source(Rewrite *rw, const Need *need, Str source) {
    /* The entry is the module's, even if the first use is in an override file. */
    Unit *holder = find_requirement(rw->module, need->provider).unit;
    Rewrite main = holder ? rewrite_in(rw, holder) : in_main_file(rw);
    if (require_provider(&main, need->provider).node) {
        check_constraint(rw, need);
    } else if (need->is_passed || !str_starts(source, STR("hashicorp/"))) {
        ask_for_edit(rw, need->first_use.node,
                     str_format(rw->arena, "Give it source = %s in required_providers by hand",
                                quoted(rw, source)),
                     "1.x needs the source address of this provider");
    }
}

static void declare(Rewrite *rw, const Need *need, bool has_run) {
    Node *entry = find_requirement(rw->module, need->provider).node;
    if (entry && has_run && requirement_text(entry, "source").size) {
        return;
    }
    Str source = source_for(rw->module, need->provider);
    if (!source.size) {
        if (!rw->module->past_0_12) {
            tell(rw, is_shared(rw->unit) ? LEVEL_WARNING : LEVEL_TODO, need->first_use.node,
                 "Give its source in required_providers, and to terraform state replace-provider.",
                 "the source address of the provider %s is not known", quoted(rw, need->provider));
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
