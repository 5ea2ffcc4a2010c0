/* Arguments that 0.11 code gives to a module which was upgraded before it. */
#include "rewrite/rule.h"

#include "analyze/constraint.h"
#include "analyze/values.h"

/* port = "", for a module whose count of 0 hid it from 0.11. */
static bool shows_refused_text(const Type *given, Now declared) {
    if (declared == NOW_STRING || !(given->now & NOW_STRING)) {
        return false;
    }
    for (size_t i = 0; i < type_value_count(given); i++) {
        Str text = given->values[i];
        double number = 0;
        bool converts = declared == NOW_NUMBER ? read_float(text, &number) : is_bool_text(text);
        if (!converts) {
            return true;
        }
    }
    return false;
}

static bool is_refused(const Type *given, const Type *declared) {
    bool may_be_anything = given->shape == SHAPE_NONE || given->shape == SHAPE_UNKNOWN;
    if (may_be_anything || shape_is_uncertain(declared->shape)) {
        return false;
    }
    if (given->shape != declared->shape) {
        return true;
    }
    if (declared->shape == SHAPE_SCALAR) {
        return shows_refused_text(given, declared->now);
    }
    bool is_object = declared->count > 0;
    return given->item && !is_object && is_refused(given->item, declared->item);
}

static void check_argument(Rewrite *rw, Node *attribute) {
    const Symbol *variable = rw->value->target;
    if (!symbol_is(variable, SYMBOL_VARIABLE) || variable->unit->release == RELEASE_0_11 ||
        !variable->declared) {
        return;
    }
    if (is_refused(item_value(attribute)->type, variable->declared)) {
        tell(rw, LEVEL_TODO, attribute,
             "Widen the variable's type in that module, for instance to any.",
             "the module now declares %s as %s, which refuses this value",
             quoted(rw, variable->name), constraint_text(rw->arena, variable->declared).data);
    }
}

const Rule RULE_MODULE_ARGUMENTS = {
    .doc = {.name = "module-arguments",
            .applies = FROM_0_11,
            .summary = "Reports an argument that an upgraded module refuses",
            .reason = "When a module is upgraded before its caller, the later run fits the "
                      "caller's arguments to the module as it stands. A value that the module's "
                      "declared type now refuses cannot be fitted.",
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
