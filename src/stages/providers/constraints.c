/* Raises each provider's constraint to its newest release. That also tells later runs that the
 * module has been through the rows. */
#include "stages/providers/constraints.h"

#include "analyze/symbols.h"
#include "rewrite/questions.h"
#include "rewrite/state.h"
#include "stages/catalog.h"
#include "stages/providers/release.h"
#include "stages/providers/subject.h"
#include "stages/to_1/provider_needs.h"

static const StateKind WAS_BEHIND = STATE_KIND(bool);

bool was_behind_providers(const Module *module) {
    return *(const bool *)module_state(module, &WAS_BEHIND);
}

static bool was_migrated(const Module *module) {
    for (size_t i = 0; i < rule_count(); i++) {
        if (rule_doc(i)->applies == ON_TO_LATEST && module->rule_counts[i]) {
            return true;
        }
    }
    return false;
}

/* One that had no upper bound gets none, unless it is a root that had no constraint at all. */
static Str raised(Rewrite *rw, Str constraint, Version newest) {
    bool has_upper_bound = constraint_range(constraint).high != NO_UPPER_BOUND;
    bool is_unpinned_root = !constraint.size && rw->module->is_root && !is_shared(rw->unit);
    const char *sign = has_upper_bound || is_unpinned_root ? "~>" : ">=";
    return str_format(rw->arena, "%s %s", sign, release_name(rw->arena, newest).data);
}

static void raise_entry(Rewrite *rw, Node *entry, Version newest) {
    Str old = requirement_text(entry, "version");
    Str constraint = raised(rw, old, newest);
    if (constraint_range(old).low >= newest) {
        return;
    }
    if (!is_writable(rw->unit)) {
        Str edit = str_format(rw->arena, "Change it to %s by hand", quoted(rw, constraint));
        demand_edit(rw, entry, edit, "this constraint admits releases that the code has left");
        return;
    }
    complete_requirement(rw, entry);
    Node *version = block_value(entry, "version");
    if (version) {
        hoist_comments(rw, version);
        node_replace(version, node_new(rw->arena, NODE_STRING, constraint, version));
        changed(rw);
    } else {
        add_constraint(rw, entry, constraint);
    }
}

/* An override file may have an entry too. */
static void raise_entries(Rewrite *rw, Str name, Version newest) {
    if (!find_requirement(rw->module, name).node) {
        Rewrite main = at_requirement(rw, name);
        require_provider(&main, name);
    }
    Places blocks = settings_named(rw->module, "required_providers");
    FOR_VECTOR (block, blocks) {
        Node *entry = object_find_text(item_value(block->node), name);
        if (entry) {
            Rewrite there = rewrite_in(rw, block->unit);
            raise_entry(&there, entry, newest);
        }
    }
}

static void record(Rewrite *rw, Str provider, Str release) {
    VECTOR_PUSH(rw->arena, rw->module->outcome->provider_goals, (ProviderGoal){provider, release});
}

static void raise_constraints(Rewrite *rw) {
    if (rw->module->input->outside || rw->module->refused) {
        return;
    }
    bool has_changed = was_migrated(rw->module);
    Needs needs = needs_of(rw->module);
    FOR_VECTOR (entry, needs.all) {
        const Need *need = *entry;
        Str provider = migrated_provider(rw->module, need->provider);
        if (!provider.size) {
            record(rw, need->provider, STR(""));
            continue;
        }
        Version newest = newest_release(provider).version;
        Version was_on = releases_that_ran(rw->module, need->provider).low;
        bool may_stay =
            !has_changed && was_on >= version_start_of_major(newest) && need->range.high > newest;
        if (need->range.low < newest && !may_stay) {
            bool *was_behind = module_state(rw->module, &WAS_BEHIND);
            *was_behind |= has_changed || need->range.high <= newest;
            raise_entries(rw, need->provider, newest);
            record(rw, provider, release_name(rw->arena, newest));
        }
    }
}

/* One release serves a whole tree of calls. A remote module has a rule of its own. */
static void check_call(Rewrite *rw, Node *block) {
    const Symbol *call = is_top_block(block, "module") ? symbol_of_block(block) : NULL;
    const InputModule *callee = call && call->callee ? call->callee->input : NULL;
    if (callee && callee->outside && callee->is_behind_providers && !callee->remotes.is_remote &&
        is_writable(rw->unit)) {
        tell(rw, LEVEL_TODO, block, "Run tfupgrade --to latest on its folder too.",
             "this module is outside the PATHs, and the newest providers need it changed");
    }
}

const Rule RULE_PROVIDER_RELEASES = {
    .doc = {.name = "provider-releases",
            .applies = ON_TO_LATEST,
            .summary = "Raises the constraints on providers to their newest releases",
            .reason = "The rewritten code needs the newest release, and the constraint tells a "
                      "later run not to apply any change again. A constraint that had an upper "
                      "bound keeps one. A module that is on the newest major already, and needs "
                      "no change, keeps its constraint. So do providers that have no migrations, "
                      "which the summary names.",
            .before = "terraform {\n"
                      "  required_version = \">= 1.0\"\n"
                      "\n"
                      "  required_providers {\n"
                      "    aws = {\n"
                      "      source  = \"hashicorp/aws\"\n"
                      "      version = \"~> 4.0\"\n"
                      "    }\n"
                      "  }\n"
                      "}",
            .after = "terraform {\n"
                     "  required_version = \">= 1.0\"\n"
                     "\n"
                     "  required_providers {\n"
                     "    aws = {\n"
                     "      source  = \"hashicorp/aws\"\n"
                     "      version = \"~> 6.46\"\n"
                     "    }\n"
                     "  }\n"
                     "}"},
    .declaration = check_call,
    .finish = raise_constraints,
};
