#include "rules/rule.h"

#include "analyze/values.h"

#include <math.h>

static bool has_exponent(double number) {
    return fabs(number) >= 1e6 || (number != 0 && fabs(number) < 1e-4);
}

static void convert(Rewrite *rw, Node *node) {
    if ((node->want == WANT_TEXT || node->want == WANT_STRING) && node->type->was == WAS_FLOAT &&
        node->type->now == NOW_NUMBER && use_has(node->use, USE_TEXT) &&
        any_visible_number(node->type, has_exponent)) {
        rewrite_to(rw, node, "format(\"%g\", _0)", NULL)->type = &TYPE_STRING;
    }
}

const Rule RULE_FLOAT_TEXT = {
    .doc =
        {.name = "float-text",
         .applies = TO_0_11,
         .summary = "Keeps the exponent in the text of a large or small float",
         .reason =
             "0.11 writes a float from a million up, or below 0.0001, with an exponent. 0.12 "
             "writes all its digits. The form is kept where values that the tree shows get there.",
         .before = "locals {\n"
                   "  label = \"size-${pow(2, 20)}\"\n"
                   "}",
         .after = "locals {\n"
                  "  label = \"size-${format(\"%g\", pow(2, 20))}\"\n"
                  "}"},
    .fit = convert,
};
