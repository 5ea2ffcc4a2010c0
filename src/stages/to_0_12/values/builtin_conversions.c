/* The functions that 0.11 inserted to convert values, which authors could call too. */
#include "rewrite/rule.h"

#include "rewrite/convert.h"

static void remove_call(Rewrite *rw, Node *call) {
    if (!str_starts(call->text, STR("__builtin_")) || !call->function ||
        !node_has_one_child(call)) {
        return;
    }
    /* __builtin_StringToBool("1") printed as "true", so there the conversion itself shows. */
    if (use_has(call->use, USE_TEXT) && str_starts(call->text, STR("__builtin_StringTo"))) {
        if (call->type->was == WAS_BOOL) {
            as_bool(rw, call->first);
        } else {
            as_number(rw, call->first);
        }
    }
    become(rw, call, call->first);
}

const Rule RULE_BUILTIN_CONVERSIONS = {
    .doc = {.name = "builtin-conversions",
            .applies = FROM_0_11,
            .summary = "Removes the __builtin conversion functions",
            .reason = "0.12 does not have them. What they did to the type is kept by the other "
                      "rules, such as whether a division drops its remainder.",
            .before = "locals {\n"
                      "  half = \"${__builtin_StringToFloat(var.hosts) / 2}\"\n"
                      "}",
            .after = "locals {\n"
                     "  half = var.hosts / 2\n"
                     "}"},
    .kinds = KIND(CALL),
    .expression = remove_call,
};
