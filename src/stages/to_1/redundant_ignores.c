/* Drops what only the provider sets, such as arn, from ignore_changes. */
#include "stages/to_1/modules.h"

#include "rewrite/items.h"
#include "rewrite/questions.h"

static void drop_read_only(Rewrite *rw, Node *block) {
    if (!item_is(block, "resource") || rw->unit->frozen) {
        return;
    }
    Node *lifecycle = block_item(block, "lifecycle");
    Node *list = block_value(lifecycle, "ignore_changes");
    /* A later module's provider may be far newer than the built-in schema. */
    if (!node_is(list, NODE_TUPLE) || runs_past_0_12(rw->module)) {
        return;
    }
    FOR_CHILDREN_SAFELY (entry, list) {
        if (schema_has(schema_field(block->schema, entry->text), SCHEMA_READ_ONLY)) {
            delete_ignored_entry(rw, entry);
        }
    }
}

const Rule RULE_REDUNDANT_IGNORES = {
    .doc = {.name = "redundant-ignores",
            .applies = ON_TO_1,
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
