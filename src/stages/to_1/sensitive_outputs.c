/* Marks the outputs that 1.x refuses to print unasked. */
#include "stages/to_1/modules.h"

#include "analyze/secrecy.h"
#include "analyze/symbols.h"
#include "analyze/type.h"
#include "rewrite/items.h"
#include "rewrite/questions.h"

/* A called module may be validated alone too, and marking a scalar changes nothing for its callers.
 * Once it has run past 0.12, it is left as its authors have it. */
static bool needs_marks(const Rewrite *rw, const Symbol *output) {
    const Module *module = rw->module;
    if (has_met_secrecy_checks(module)) {
        return output->secrecy == NEWLY_SECRET && !module->callers.count;
    }
    bool has_callers = module->callers.count > 0;
    bool can_run_alone = !has_callers && !module->needs_arguments;
    if (module->is_root || can_run_alone || is_shared(rw->unit)) {
        return true;
    }
    if (runs_past_0_12(module)) {
        return false;
    }
    return !has_callers || output->type->shape == SHAPE_SCALAR;
}

static void mark_output(Rewrite *rw, Node *block) {
    if (!item_is(block, "output") || rw->unit->is_override) {
        return;
    }
    const Symbol *output = symbol_of_block(block);
    if (!output || output->secrecy < SECRET || is_marked_sensitive(block) ||
        !needs_marks(rw, output)) {
        return;
    }
    if (rw->unit->frozen) {
        demand_edit(rw, block, STR("Set sensitive to true by hand"),
                    "this output holds a secret, so 1.x requires it to be marked sensitive");
        return;
    }
    Node *flag = block_item(block, "sensitive");
    if (flag) {
        set_value(rw, flag, "true");
    } else {
        add_attribute(rw, block, "sensitive", "true");
    }
    tell(rw, LEVEL_NOTE, block, "terraform output -json and -raw still print it.",
         "this output holds a secret, so it is marked sensitive, as 1.x requires");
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
                      "that holds one unless it is marked. The value stays the same.",
            .before = "output \"key\" {\n"
                      "  value = tls_private_key.deploy.private_key_pem\n"
                      "}",
            .after = "output \"key\" {\n"
                     "  value     = tls_private_key.deploy.private_key_pem\n"
                     "  sensitive = true\n"
                     "}"},
    .attribute = follow_value,
    .declaration = mark_output,
};
