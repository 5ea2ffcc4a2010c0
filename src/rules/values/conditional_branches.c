#include "rules/rule.h"

#include "analyze/infer.h"
#include "analyze/values.h"
#include "rules/convert.h"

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
    /* While it validates, 0.12 does not know that the other branch is a string. */
    if (branch->now == NOW_NUMBER && other->now != NOW_NUMBER &&
        use_has(conditional->use, USE_BOOL)) {
        return true;
    }
    return branch->now & NOW_NUMBER && other->now & NOW_BOOL && branch->now != NOW_ANY &&
           other->now != NOW_ANY;
}

static void convert_branches(Rewrite *rw, Node *conditional) {
    Was was = conditional->type->was;
    Node *condition = conditional->first;
    bool shows = use_has(conditional->use, USE_TEXT) || node_is_call(node_user(conditional), "map");
    for (Node *branch = condition->next; branch; branch = branch->next) {
        const Node *other = branch == condition->next ? branch->next : condition->next;
        if (was == WAS_BOOL && shows) {
            branch = as_bool(rw, branch);
        } else if (shows &&
                   (was == WAS_FLOAT || (was == WAS_INT && shows_loose_number(branch->type)))) {
            branch = as_number(rw, branch);
        } else if (was == WAS_STRING && needs_string(conditional, branch->type, other->type)) {
            branch = as_string(rw, branch);
        }
    }
    const Type *before = conditional->type;
    infer_node(rw->unit, conditional);
    Type type = *before;
    type.now = conditional->type->now;
    conditional->type = type_new(rw->arena, type);
}

const Rule RULE_CONDITIONAL_BRANCHES = {
    .doc = {.name = "conditional-branches",
            .applies = TO_0_11,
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
