/* A conditional whose two branches differ in type. */
#include "rewrite/rule.h"

#include "analyze/values.h"
#include "rewrite/convert.h"
#include "rewrite/retype.h"

/* Such as "007", which 0.11 printed as 7 once it was converted. */
static bool shows_loose_number(const Type *type) {
    for (size_t i = 0; i < type_value_count(type); i++) {
        double number = 0;
        if (!is_canonical_number(type->values[i]) && read_float(type->values[i], &number)) {
            return true;
        }
    }
    return false;
}

static bool needs_string(const Node *conditional, const Type *branch, const Type *other) {
    /* 1 is no condition, and while it validates, 0.12 does not know that the other is a string. */
    if (branch->now == NOW_NUMBER && other->now != NOW_NUMBER &&
        use_has(conditional->use, USE_BOOL)) {
        return true;
    }
    /* 0.12 refuses c ? 1 : true. */
    bool are_known = branch->now != NOW_ANY && other->now != NOW_ANY;
    return are_known && (branch->now & NOW_NUMBER) && (other->now & NOW_BOOL);
}

static void convert_branch(Rewrite *rw, const Node *conditional, Node *branch, const Node *other) {
    Was was = conditional->type->was;
    if (was == WAS_STRING) {
        if (needs_string(conditional, branch->type, other->type)) {
            as_string(rw, branch);
        }
        return;
    }
    /* Anywhere else, whatever takes the result converts it just as well. */
    bool text_shows =
        use_has(conditional->use, USE_TEXT) || node_is_call(node_user(conditional), "map");
    if (!text_shows) {
        return;
    }
    if (was == WAS_BOOL) {
        as_bool(rw, branch);
    } else if (was == WAS_FLOAT || shows_loose_number(branch->type)) {
        as_number(rw, branch);
    }
}

static void convert_branches(Rewrite *rw, Node *conditional) {
    const Node *condition = conditional->first;
    convert_branch(rw, conditional, condition->next, node_last(conditional));
    convert_branch(rw, conditional, node_last(conditional), condition->next);
    retype_for_0_12(rw, conditional);
}

const Rule RULE_CONDITIONAL_BRANCHES = {
    .doc = {.name = "conditional-branches",
            .applies = FROM_0_11,
            .summary = "Converts the branches of a conditional as 0.11 did",
            .reason = "0.11 converts a string branch to the type of the other one, so \"1\" beside "
                      "a bool comes out as \"true\". 0.12 converts toward strings, and refuses a "
                      "bool beside a number.",
            .before = "locals {\n"
                      "  label = \"encrypted=${var.prod ? var.encrypt : false}\"\n"
                      "}",
            .after = "locals {\n"
                     "  label = \"encrypted=${var.prod ? tobool(var.encrypt) : false}\"\n"
                     "}"},
    .kinds = KIND(CONDITIONAL),
    .expression = convert_branches,
};
