#include "rules/rule.h"

#include "rules/items.h"

#define SETTINGS "create_before_destroy prevent_destroy ignore_changes"

static void write_bools(Rewrite *rw, Node *block) {
    if (!item_is(block, "lifecycle") || !item_block(block) || is_plugin_argument(block) ||
        item_is(item_block(block), "module")) {
        return;
    }
    const Node *first = object_find(block->parent, "lifecycle");
    if (item_is(item_block(block), "data")) {
        tell(rw, LEVEL_ERROR, block, "Remove the block.", "a data source has no lifecycle");
    } else if (first != block) {
        tell(rw, LEVEL_ERROR, block, "Merge the two.",
             "this resource already has a lifecycle block, at %s", place_of(rw, rw->unit, first));
    }
    FOR_CHILDREN (item, item_value(block)) {
        const Node *value = item_value(item);
        if (!str_among(item_name(item), SETTINGS)) {
            tell(rw, LEVEL_ERROR, item,
                 str_format(rw->arena, "Did you mean %s?",
                            quoted(rw, nearest_word(item_name(item), SETTINGS)))
                     .data,
                 "lifecycle has no setting %s", quoted(rw, item_name(item)));
        } else if (!item_is(item, "ignore_changes") &&
                   (value->kind == NODE_STRING || value->kind == NODE_NUMBER)) {
            set_value(rw, item,
                      !value->text.size || strchr("0fF", value->text.data[0]) ? "false" : "true");
        }
    }
}

const Rule RULE_LIFECYCLE_SETTINGS = {
    .doc = {.name = "lifecycle-settings",
            .applies = TO_0_11,
            .summary = "Writes lifecycle settings as bools",
            .reason = "0.11 takes 1, \"true\" and \"\" for these settings; 0.12 does not take them "
                      "all. A resource may have one lifecycle block, and a data source none.",
            .before = "resource \"aws_eip\" \"nat\" {\n"
                      "  lifecycle {\n"
                      "    prevent_destroy = 1\n"
                      "  }\n"
                      "}",
            .after = "resource \"aws_eip\" \"nat\" {\n"
                     "  lifecycle {\n"
                     "    prevent_destroy = true\n"
                     "  }\n"
                     "}"},
    .block = write_bools,
};
