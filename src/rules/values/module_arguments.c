#include "rules/rule.h"

#include "analyze/constraint.h"

static bool is_refused(const Type *given, const Type *declared) {
    if (given->shape == SHAPE_NONE || given->shape == SHAPE_UNKNOWN ||
        declared->shape >= SHAPE_MIXED) {
        return false;
    }
    return given->shape != declared->shape ||
           (given->item && !declared->count && is_refused(given->item, declared->item));
}

static void check_argument(Rewrite *rw, Node *attribute) {
    const Symbol *variable = rw->value->target;
    const Node *value = item_value(attribute);
    if (!variable || variable->kind != SYMBOL_VARIABLE ||
        variable->unit->legacy == rw->unit->legacy) {
        return;
    }
    if (rw->unit->legacy && variable->declared && is_refused(value->type, variable->declared)) {
        tell(rw, LEVEL_TODO, attribute,
             "Widen the variable's type in that module, for instance to any.",
             "the module now declares %s as %s, which refuses this value",
             quoted(rw, variable->name), constraint_text(rw->arena, variable->declared).data);
    } else if (!rw->unit->legacy && value->kind == NODE_BOOL && use_has(variable->use, USE_TEXT) &&
               !variable->unit->module->input->outside) {
        tell(rw, LEVEL_WARNING, attribute, "If its state comes from 0.11, pass \"1\" or \"0\".",
             "the module uses %s as text, where 0.11 turned a bare bool into \"1\" or \"0\" and "
             "0.12 will not",
             quoted(rw, variable->name));
    }
}

const Rule RULE_MODULE_ARGUMENTS = {
    .doc = {.name = "module-arguments",
            .applies = TO_0_11 | TO_LATER,
            .summary = "Reports an argument that cannot keep its meaning across a staged upgrade",
            .reason = "When a module and its caller are upgraded at different times, the later run "
                      "fits the caller's arguments to the module as it stands. Two things cannot "
                      "be fitted: a value that the module's declared type now refuses, and a bool "
                      "from an upgraded caller to a variable that is used as text.",
            .before = "module \"jobs\" {\n"
                      "  source = \"./jobs\" # upgraded, with list(string)\n"
                      "  jobs   = [{ name = \"a\" }]\n"
                      "}",
            .after = "module \"jobs\" {\n"
                     "  source = \"./jobs\" # upgraded, with list(string)\n"
                     "  # TF-UPGRADE-TODO: ...\n"
                     "  jobs = [{ name = \"a\" }]\n"
                     "}"},
    .attribute = check_argument,
};
