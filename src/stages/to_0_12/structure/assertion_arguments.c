/* An old way to assert: a resource with an argument that does not exist, and a count that is 0
 * while all is well. The name of the argument is the error message. */
#include "rewrite/rule.h"

#include "analyze/bind.h"
#include "base/unicode.h"
#include "rewrite/questions.h"
#include "rewrite/retype.h"

static bool is_number(const Node *node, const char *text) {
    return (node->kind == NODE_NUMBER || node->kind == NODE_STRING) && str_is(node->text, text);
}

/* The 1 in c ? 1 : 0 or in c ? 0 : 1. NULL for any other count. */
static Node *failing_branch(const Node *count) {
    if (count->kind != NODE_CONDITIONAL) {
        return NULL;
    }
    Node *yes = count->first->next;
    Node *no = yes->next;
    if (is_number(yes, "1") && is_number(no, "0")) {
        return yes;
    }
    if (is_number(yes, "0") && is_number(no, "1")) {
        return no;
    }
    return NULL;
}

/* tonumber() fails on a sentence, and quotes it in the error. */
static void fail_unless_zero(Rewrite *rw, Node *count, const Node *sentence) {
    Node *message = node_clone(rw->arena, sentence);
    /* The name of an argument was never typed. */
    if (!message->type) {
        retype(rw, message);
    }
    Node *branch = failing_branch(count);
    if (branch) {
        rewrite_to(rw, branch, "tonumber(_1)", PARTS(message));
    } else {
        rewrite_to(rw, count, "_0 < 1 ? 0 : tonumber(_1)", PARTS(message));
    }
}

/* Only values are analysed, so a sentence that holds an interpolation becomes the value:
 * "select ${var.stage}" = true turns into "" = "select ${var.stage}". */
static void move_sentences(Rewrite *rw, Node *block) {
    if (!is_resource_or_data_block(block)) {
        return;
    }
    FOR_CHILDREN (item, item_value(block)) {
        if (item->first->kind == NODE_TEMPLATE && item->kind == NODE_ATTRIBUTE) {
            Node *sentence = item->first;
            node_prepend(item, node_new(rw->arena, NODE_STRING, STR(""), sentence));
            node_replace(item_value(item), sentence);
        }
    }
}

/* In ERROR = "size is required" the value says why, and in "size is required" = true the name. */
static const Node *sentence_of(const Node *attribute) {
    Str name = item_name(attribute);
    const Node *value = item_value(attribute);
    bool was_moved = name.size == 0;
    bool value_is_sentence = value->kind == NODE_STRING && str_contains(value->text, " ");
    if (was_moved || (unicode_is_identifier(name) && value_is_sentence)) {
        return value;
    }
    return attribute->first;
}

/* Another provider may have an argument that the schema lacks, but the null provider has none. */
static bool is_bogus(const Node *item, bool in_null_provider) {
    bool is_suspect =
        !unicode_is_identifier(item_name(item)) || (in_null_provider && is_plugin_argument(item));
    return is_suspect && !item_schema(item);
}

static void keep_assertion(Rewrite *rw, Node *block) {
    if (!is_resource_or_data_block(block)) {
        return;
    }
    bool in_null_provider = str_starts(block_label(block, 0), STR("null_"));
    Node *count = block_item(block, "count");
    bool has_asserted = false;
    FOR_CHILDREN_SAFELY (item, item_value(block)) {
        if (!is_bogus(item, in_null_provider)) {
            continue;
        }
        if (has_asserted) {
            comment_out(rw, item);
        } else if (node_is(count, NODE_ATTRIBUTE) && item->kind == NODE_ATTRIBUTE) {
            fail_unless_zero(rw, item_value(count), sentence_of(item));
            move_comments_above(item, count);
            node_delete(item);
            has_asserted = true;
        } else if (!unicode_is_identifier(item_name(item))) {
            tell(rw, LEVEL_ERROR, item, "Remove it.", "no resource has an argument of this name");
        }
    }
}

const Rule RULE_ASSERTION_ARGUMENTS = {
    .doc = {.name = "assertion-arguments",
            .applies = FROM_0_11,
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
