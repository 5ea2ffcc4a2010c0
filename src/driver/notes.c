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
    Level level = has_old_syntax ? LEVEL_WARNING : LEVEL_NOTE;
    unit_report(sign.unit, sign.offset, level, "half-upgraded", message)->remedy =
        STR("Its later meaning is kept. If its state is from 0.11, undo this line and run "
            "tfupgrade on the original.");
}

static bool has_0_11_file(const Module *module) {
    FOR_VECTOR (unit, module->units) {
        if ((*unit)->release == RELEASE_0_11) {
            return true;
        }
    }
    return false;
}

void note_outside_module(Module *module) {
    *module->outcome = (ModuleOutcome){0};
    Diagnostic note = {.level = LEVEL_NOTE, .rule = "outside", .path = module->input->path};
    if (!module->parsed) {
        note.message = STR("this module is called from the paths given but does not parse, so its "
                           "types are unknown");
    } else if (has_0_11_file(module) && !module->input->remotes.is_remote) {
        note.message = STR("this module is called from the paths given but lies outside them, and "
                           "still needs upgrading");
    } else {
        return;
    }
    VECTOR_PUSH(arena_of(module), module->outcome->diagnostics, note);
}
