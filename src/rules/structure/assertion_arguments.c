#include "rules/rule.h"

#include "analyze/bind.h"
#include "analyze/infer.h"
#include "base/unicode.h"

static bool is_number(const Node *node, const char *text) {
    return (node->kind == NODE_NUMBER || node->kind == NODE_STRING) && str_is(node->text, text);
}

static void fail_unless_zero(Rewrite *rw, Node *count, const Node *sentence) {
    Node *message = node_clone(rw->arena, sentence);
    Node *yes = count->kind == NODE_CONDITIONAL ? count->first->next : NULL;
    if (!message->type) {
        infer_node(rw->unit, message);
    }
    if (yes && (is_number(yes, "1") || is_number(yes->next, "1")) &&
        (is_number(yes, "0") || is_number(yes->next, "0"))) {
        rewrite_to(rw, is_number(yes, "1") ? yes : yes->next, "tonumber(_1)", PARTS(message));
    } else {
        rewrite_to(rw, count, "_0 < 1 ? 0 : tonumber(_1)", PARTS(message));
    }
}

/* Only values are analysed, so a sentence that holds an interpolation becomes the value:
 * "select ${var.stage}" = true turns into "" = "select ${var.stage}". */
static void move_sentences(Rewrite *rw, Node *block) {
    if (!is_top_block(block, "resource") && !is_top_block(block, "data")) {
        return;
    }
    FOR_CHILDREN (item, item_value(block)) {
        if (item->kind == NODE_ATTRIBUTE && item->first->kind == NODE_TEMPLATE) {
            Node *sentence = item->first;
            node_prepend(item, node_new(rw->arena, NODE_STRING, STR(""), sentence));
            node_replace(item_value(item), sentence);
        }
    }
}

static void keep_assertion(Rewrite *rw, Node *block) {
    if (!item_is(block, "resource") && !item_is(block, "data")) {
        return;
    }
    bool is_null = str_starts(block_label(block, 0), STR("null_"));
    Node *count = object_find(item_value(block), "count");
    bool asserted = false;
    FOR_CHILDREN_SAFELY (item, item_value(block)) {
        if (item_schema(item)) {
            continue;
        }
        bool bogus =
            !unicode_is_identifier(item_name(item)) || (is_null && is_plugin_argument(item));

        if (bogus && asserted) {
            comment_out(rw, item);
        } else if (bogus && count && item->kind == NODE_ATTRIBUTE) {
            bool says_why = !item_name(item).size || (unicode_is_identifier(item_name(item)) &&
                                                      node_is(item_value(item), NODE_STRING) &&
                                                      str_contains(item_value(item)->text, " "));
            fail_unless_zero(rw, item_value(count), says_why ? item_value(item) : item->first);
            move_comments_above(item, count);
            asserted = true;
            node_delete(item);
        } else if (!unicode_is_identifier(item_name(item))) {
            tell(rw, LEVEL_ERROR, item, "Remove it.", "no resource has an argument of this name");
        }
    }
}

const Rule RULE_ASSERTION_ARGUMENTS = {
    .doc = {.name = "assertion-arguments",
            .applies = TO_0_11,
            .summary = "Keeps an assertion that was written as a bogus argument",
            .reason = "0.11 never checks the arguments of a resource whose count is 0, so a "
                      "sentence as an argument name served as an error message. 0.12 always checks "
                      "them. The count now fails with the same sentence.",
            .before = "resource \"null_resource\" \"check\" {\n"
                      "  count = \"${var.size == \"\" ? 1 : 0}\"\n"
                      "\n"
                      "  \"size is required\" = true\n"
                      "}",
            .after = "resource \"null_resource\" \"check\" {\n"
                     "  count = var.size == \"\" ? tonumber(\"size is required\") : 0\n"
                     "}"},
    .block = move_sentences,
    .declaration = keep_assertion,
};
