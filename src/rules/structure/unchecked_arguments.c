#include "rules/rule.h"

#include "analyze/flow.h"

static bool has_near_miss(const Schema *object, Str name) {
    for (size_t i = 0; i < schema_field_count(object); i++) {
        if (edit_distance(name, schema_name(schema_field_at(object, i))) == 1) {
            return true;
        }
    }
    return false;
}

static void check_arguments(Rewrite *rw, Node *block) {
    const Node *count = block->schema && !item_is(block, "provider")
                            ? object_find(item_value(block), "count")
                            : NULL;
    const Type *counts =
        node_is(count, NODE_ATTRIBUTE) && count->symbol ? count->symbol->type : NULL;
    if (!counts || !type_shows_value(counts, "0")) {
        return;
    }
    FOR_CHILDREN (item, item_value(block)) {
        if (!item_schema(item) && is_plugin_argument(item) && !item_is(item, "dynamic") &&
            (counts->count == 1 || has_near_miss(block->schema, item_name(item)))) {
            tell(rw, LEVEL_TODO, item,
                 "Correct or remove it, unless your release of the provider has it.",
                 "the schema of %s has no %s, and 0.12 checks that even while the count is 0",
                 quoted(rw, block_label(block, 0)), quoted(rw, item_name(item)));
        }
    }
}

const Rule RULE_UNCHECKED_ARGUMENTS = {
    .doc = {.name = "unchecked-arguments",
            .applies = TO_0_11,
            .summary = "Reports a wrong argument that a count of 0 hid",
            .reason = "0.11 never checks a resource whose count is 0, and 0.12 always does. An "
                      "argument that the schema lacks may only belong to another release of the "
                      "provider, so it gets a TODO only where the tree gives the resource no count "
                      "but 0, or the schema has a name that differs by one letter.",
            .before = "resource \"aws_iam_user\" \"ci\" {\n"
                      "  count = 0\n"
                      "  paths = \"/\"\n"
                      "}",
            .after = "resource \"aws_iam_user\" \"ci\" {\n"
                     "  count = 0\n"
                     "  # TF-UPGRADE-TODO: ...\n"
                     "  paths = \"/\"\n"
                     "}"},
    .declaration = check_arguments,
};
