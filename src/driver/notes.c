/* Says why a module was treated otherwise than its owner may expect. */
#include "driver/notes.h"

#include "driver/settle.h"
#include "stages/catalog.h"

static bool was_tidied(const Module *module) {
    for (size_t rule = 0; rule < rule_count(); rule++) {
        if (module->rule_counts[rule] && (rule_doc(rule)->applies & FROM_LATER)) {
            return true;
        }
    }
    return false;
}

void explain_half_upgrade(Module *module) {
    LaterSign sign = module->later_sign;
    if (!sign.reason) {
        return;
    }
    bool has_old_syntax = false;
    bool changes = false;
    FOR_VECTOR (unit, module->units) {
        changes |= unit_changes(*unit);
        has_old_syntax |= (*unit)->has_old_syntax;
    }
    if (!changes || !(has_old_syntax || was_tidied(module))) {
        return;
    }
    Str message =
        str_format(arena_of(module), "this module is taken to be past 0.11, since %s", sign.reason);
    Diagnostic *told = unit_report(sign.unit, sign.offset, LEVEL_NOTE, "half-upgraded", message);
    told->remedy = STR("Its later meaning is kept.");
    if (has_old_syntax) {
        told->level = LEVEL_WARNING;
        told->remedy = STR("Its later meaning is kept. If its state is from 0.11, undo this line "
                           "and run tfupgrade on the original.");
    }
}

static bool has_0_11_file(const Module *module) {
    FOR_VECTOR (unit, module->units) {
        if ((*unit)->release == RELEASE_0_11) {
            return true;
        }
    }
    return false;
}

void warn_of_outside_module(Module *module) {
    /* Its providers are in the states of its callers. */
    *module->outcome = (ModuleOutcome){.provider_moves = module->outcome->provider_moves};
    Diagnostic warning = {.level = LEVEL_WARNING, .rule = "outside", .path = module->input->path};
    if (!module->parsed) {
        warning.message = STR("this module is called from the paths given but does not parse, so "
                              "its types are unknown");
        warning.remedy = STR("To see why, run tfupgrade --check on it.");
    } else if (has_0_11_file(module) && !module->input->remotes.is_remote) {
        warning.message = STR("this module is called from the paths given but lies outside them, "
                              "and still needs upgrading");
        warning.remedy = STR("Run tfupgrade on that module too, before terraform init.");
        warning.is_step = true;
    } else {
        return;
    }
    VECTOR_PUSH(arena_of(module), module->outcome->diagnostics, warning);
}
