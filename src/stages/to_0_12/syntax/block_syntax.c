/* The items at the top of a file, which must all be blocks with the right number of labels. */
#include "rewrite/rule.h"

#include "rewrite/items.h"
#include "rewrite/questions.h"

#define BLOCK_TYPES "resource data variable output module provider locals terraform"

static const char *const LABELS_IN_WORDS[] = {"no label", "a name", "a type and a name"};

static void report_unknown(Rewrite *rw, const Node *item) {
    tell(rw, LEVEL_ERROR, item, did_you_mean(rw, item_name(item), BLOCK_TYPES),
         "Terraform has no top-level %s", quoted(rw, item_name(item)));
}

static void check_form(Rewrite *rw, Node *item, size_t labels_wanted) {
    bool is_block = item->kind == NODE_BLOCK;
    if (is_block && label_count(item) >= labels_wanted) {
        return;
    }
    /* variable {} declared nothing. */
    if (is_block && label_count(item) == 0 && !item_value(item)->first) {
        comment_out(rw, item);
        return;
    }
    tell(rw, LEVEL_ERROR, item, "", "%s must be a block with %s", quoted(rw, item_name(item)),
         LABELS_IN_WORDS[labels_wanted]);
}

/* 0.11 read provider "aws" "main" {} as provider "aws" {}. */
static void drop_surplus_labels(Rewrite *rw, Node *item, size_t labels_wanted) {
    while (label_count(item) > labels_wanted) {
        if (!str_among(item_name(item), "output module provider")) {
            tell(rw, LEVEL_ERROR, last_label(item), "", "%s has a label too many",
                 quoted(rw, item_name(item)));
            return;
        }
        node_detach(last_label(item));
        changed(rw);
    }
}

static void check_0_11_item(Rewrite *rw, Node *item) {
    int labels_wanted = top_label_count(item_name(item));
    if (labels_wanted < 0) {
        report_unknown(rw, item);
    } else {
        check_form(rw, item, (size_t)labels_wanted);
        drop_surplus_labels(rw, item, (size_t)labels_wanted);
    }
}

/* Later releases may have blocks that are unknown here, but none has a top-level argument. */
static void check_later_item(Rewrite *rw, Node *item) {
    if (rw->unit->frozen) {
        return;
    }
    int labels_wanted = top_label_count(item_name(item));
    if (labels_wanted >= 0) {
        check_form(rw, item, (size_t)labels_wanted);
    } else if (item->kind != NODE_BLOCK) {
        report_unknown(rw, item);
    }
}

/* 0.11 let a file end in "name =". The parser gives that a null with no text. */
static void drop_unfinished_item(Rewrite *rw) {
    Node *last = node_last(rw->unit->root);
    const Node *value = item_value(last);
    if (node_is(value, NODE_NULL) && !value->text.size && !rw->unit->json) {
        tell(rw, LEVEL_NOTE, last, "", "%s has no value, so 0.11 ignored it; commented out",
             quoted(rw, item_name(last)));
        comment_out(rw, last);
    }
}

static bool all_are_well_formed(const Node *root) {
    FOR_CHILDREN (item, root) {
        if (item->kind != NODE_BLOCK ||
            (int)label_count(item) != top_label_count(item_name(item))) {
            return false;
        }
    }
    return true;
}

static void write_as_blocks(Rewrite *rw) {
    FOR_CHILDREN_SAFELY (item, rw->unit->root) {
        int labels_wanted = top_label_count(item_name(item));
        if (labels_wanted >= 0) {
            attribute_to_blocks(rw, item, (size_t)labels_wanted);
        }
    }
}

static void shape_top_level(Rewrite *rw) {
    drop_unfinished_item(rw);
    if (rw->unit->role != FILE_CONFIGURATION || all_are_well_formed(rw->unit->root)) {
        return;
    }
    write_as_blocks(rw);
    FOR_CHILDREN_SAFELY (item, rw->unit->root) {
        if (is_json_comment(rw, item)) {
            node_delete(item);
        } else if (rw->unit->release == RELEASE_0_11) {
            check_0_11_item(rw, item);
        } else {
            check_later_item(rw, item);
        }
    }
}

const Rule RULE_BLOCK_SYNTAX = {
    .doc = {.name = "block-syntax",
            .applies = FROM_0_11 | FROM_LATER,
            .summary = "Writes top-level blocks as blocks, with the labels that they take",
            .reason = "0.11 accepts an equals sign before a block's brace, quoted block types, "
                      "bare labels, and labels that it then ignores. 0.12 accepts none of these. "
                      "Anything at the top of a file that Terraform does not know is an error.",
            .before = "locals = {\n"
                      "  port = 80\n"
                      "}\n"
                      "\n"
                      "\"provider\" aws \"main\" {}",
            .after = "locals {\n"
                     "  port = 80\n"
                     "}\n"
                     "\n"
                     "provider \"aws\" {}"},
    .file = shape_top_level,
};
