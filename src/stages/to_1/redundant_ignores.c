#include "stages/to_1/modules.h"

static void drop_read_only(Rewrite *rw, Node *block) {
    Node *lifecycle =
        item_is(block, "resource") ? object_find(item_value(block), "lifecycle") : NULL;
    Node *setting = lifecycle ? object_find(item_value(lifecycle), "ignore_changes") : NULL;
    Node *list = item_value(setting);
    /* A later module's provider may be far newer than the built-in schema. */
    if (!node_is(list, NODE_TUPLE) || rw->unit->frozen || runs_past_0_12(rw->module)) {
        return;
    }
    FOR_CHILDREN_SAFELY (entry, list) {
        if (schema_has(schema_field(block->schema, entry->text), SCHEMA_READ_ONLY)) {
            Node *emptied = node_has_one_child(setting->parent) ? lifecycle : setting;
            node_delete(node_has_one_child(list) ? emptied : entry);
            changed(rw);
        }
    }
}

const Rule RULE_REDUNDANT_IGNORES = {
    .doc = {.name = "redundant-ignores",
            .applies = FOR_1,
            .summary = "Drops read-only attributes from ignore_changes",
            .reason = "Ignoring an attribute that only the provider sets has no effect, and 1.2 "
                      "and later warn of it.",
            .before = "resource \"aws_vpc\" \"main\" {\n"
                      "  lifecycle {\n"
                      "    ignore_changes = [arn, tags]\n"
                      "  }\n"
                      "}",
            .after = "resource \"aws_vpc\" \"main\" {\n"
                     "  lifecycle {\n"
                     "    ignore_changes = [tags]\n"
                     "  }\n"
                     "}"},
    .declaration = drop_read_only,
};
