/* Marks the outputs that 1.x refuses to print unasked. */
#include "stages/to_1/modules.h"

#include "analyze/secrecy.h"
#include "analyze/symbols.h"
#include "analyze/type.h"
#include "rewrite/items.h"
#include "rewrite/questions.h"
#include "rewrite/state.h"

static const StateKind APPLIED_FILES = STATE_KIND(Map);

/* A module that needs arguments, and has no backend, provider block or values, is a library. */
static bool is_planned_as_root(const Module *module) {
    return may_be_applied(module) && (module->is_run || !module->needs_arguments);
}

/* A file that several modules link to must come out the same for each. */
static void find_applied_shared_files(Rewrite *rw) {
    Map *files = group_state(rw->project, &APPLIED_FILES);
    FOR_VECTOR (module, rw->project->modules) {
        FOR_VECTOR (unit, (*module)->units) {
            if (is_shared(*unit) && is_planned_as_root(*module)) {
                map_set(rw->arena, files, shared_key((*unit)->input), *unit);
            }
        }
    }
}

/* Only a plan refuses an unmarked secret, and only in the root: validate does not see the secrets
 * of providers, nor those of other modules. */
static bool needs_mark(const Rewrite *rw, const Symbol *output) {
    const Module *module = rw->module;
    if (has_met_secrecy_checks(module) && output->secrecy != NEWLY_SECRET) {
        return false;
    }
    if (is_shared(rw->unit)) {
        return map_get(group_state(rw->project, &APPLIED_FILES), shared_key(rw->unit->input));
    }
    return is_planned_as_root(module);
}

static void mark_output(Rewrite *rw, Node *block) {
    if (!item_is(block, "output") || rw->unit->is_override) {
        return;
    }
    const Symbol *output = symbol_of_block(block);
    if (!output || output->secrecy < SECRET || is_marked_sensitive(block) ||
        !needs_mark(rw, output)) {
        return;
    }
    if (rw->unit->frozen) {
        demand_edit(rw, block, STR("Set sensitive to true by hand"),
                    "this output holds a secret, which 1.x refuses in a root unless it is marked");
        return;
    }
    Node *flag = block_item(block, "sensitive");
    if (flag) {
        set_value(rw, flag, "true");
    } else {
        add_attribute(rw, block, "sensitive", "true");
    }
    bool is_surely_root = rw->module->is_root && !is_shared(rw->unit);
    tell(rw, LEVEL_NOTE, block, "terraform output -json and -raw still print it.",
         "this output holds a secret, so it is marked sensitive, as 1.x requires %s",
         is_surely_root ? "in a root module" : "wherever its module is applied as a root");
}

static void follow_value(Rewrite *rw, Node *attribute) {
    (void)attribute;
    follow_secrets(rw->value);
}

const Rule RULE_SENSITIVE_OUTPUTS = {
    .doc = {.name = "sensitive-outputs",
            .applies = ON_TO_1,
            .summary = "Marks the outputs that hold a secret",
            .reason = "1.x follows the attributes that a provider calls sensitive, and sensitive "
                      "outputs of modules, through every expression, and refuses a root output "
                      "that holds one unless it is marked. The value stays the same. A module that "
                      "is only called needs no mark. Nor does one that shows no sign of being a "
                      "root, if it needs arguments or lies in a folder named modules.",
            .before = "output \"key\" {\n"
                      "  value = tls_private_key.deploy.private_key_pem\n"
                      "}",
            .after = "output \"key\" {\n"
                     "  value     = tls_private_key.deploy.private_key_pem\n"
                     "  sensitive = true\n"
                     "}"},
    .analysed = find_applied_shared_files,
    .attribute = follow_value,
    .declaration = mark_output,
};
