/* A resource's lifecycle block, apart from ignore_changes. */
#include "rewrite/rule.h"

#include "rewrite/items.h"

#define SETTINGS "create_before_destroy prevent_destroy ignore_changes"

static void check_place(Rewrite *rw, const Node *lifecycle) {
    const Node *first = object_find(lifecycle->parent, "lifecycle");
    if (item_is(item_block(lifecycle), "data")) {
        tell(rw, LEVEL_ERROR, lifecycle, "Remove the block.", "a data source has no lifecycle");
    } else if (first != lifecycle) {
        tell(rw, LEVEL_ERROR, lifecycle, "Merge the two.",
             "this resource already has a lifecycle block, at %s", place_of(rw, rw->unit, first));
    }
}

/* prevent_destroy = 1, or "true" */
static void write_bool(Rewrite *rw, Node *setting) {
    const Node *value = item_value(setting);
    if (value->kind != NODE_STRING && value->kind != NODE_NUMBER) {
        return;
    }
    bool is_false = !value->text.size || strchr("0fF", value->text.data[0]);
    set_value(rw, setting, is_false ? "false" : "true");
}

static void check_lifecycle(Rewrite *rw, Node *block) {
    if (!item_is(block, "lifecycle")) {
        return;
    }
    /* A provider or a module may have an argument of this name. */
    const Node *outer = item_block(block);
    if (!outer || is_plugin_argument(block) || item_is(outer, "module")) {
        return;
    }
    check_place(rw, block);
    FOR_CHILDREN (setting, item_value(block)) {
        Str name = item_name(setting);
        if (!str_among(name, SETTINGS)) {
            tell(rw, LEVEL_ERROR, setting, did_you_mean(rw, name, SETTINGS),
                 "lifecycle has no setting %s", quoted(rw, name));
        } else if (!str_is(name, "ignore_changes")) {
            write_bool(rw, setting);
        }
    }
}

const Rule RULE_LIFECYCLE_SETTINGS = {
    .doc = {.name = "lifecycle-settings",
            .applies = FROM_0_11,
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
    .block = check_lifecycle,
};
