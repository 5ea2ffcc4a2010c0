/* An interpolated key, as in tags = { "${var.key}" = "owned" }. */
#include "rewrite/rule.h"

#include "rewrite/questions.h"

static void check_key(Rewrite *rw, Node *pair) {
    if (pair->first->kind == NODE_STRING || !is_whole_value(rw, pair->parent)) {
        return;
    }
    /* A provisioner's arguments are not stored, so no plan shows them. */
    bool is_stored = symbol_is(rw->value->owner, SYMBOL_RESOURCE) &&
                     !item_is(item_block(rw->value->node), "provisioner");
    if (is_stored) {
        tell(rw, LEVEL_TODO, pair,
             "Accept the change in the plan, or escape the key with $${ and give it \"\".",
             "0.11 stored this key without interpolating it, and 0.12 interpolates it");
    }
}

const Rule RULE_MAP_KEYS = {
    .doc = {.name = "map-keys",
            .applies = FROM_0_11,
            .summary = "Reports an interpolated key in a resource's map",
            .reason = "In a map that is written directly in a resource, 0.11 stores an "
                      "interpolated key as its own source text, with an empty value. 0.12 "
                      "evaluates it, so the plan shows a change.",
            .before = "resource \"aws_vpc\" \"main\" {\n"
                      "  tags = {\n"
                      "    \"${var.key}\" = \"owned\"\n"
                      "  }\n"
                      "}",
            .after = "resource \"aws_vpc\" \"main\" {\n"
                     "  tags = {\n"
                     "    # TF-UPGRADE-TODO: ...\n"
                     "    (var.key) = \"owned\"\n"
                     "  }\n"
                     "}"},
    .kinds = KIND(ATTRIBUTE),
    .expression = check_key,
};
