#include "rules/rule.h"

#include "rules/items.h"

#define BLOCK_TYPES "resource data variable output module provider locals terraform"

static void check_labels(Rewrite *rw, Node *block) {
    int wanted = top_label_count(item_name(block));
    int written = (int)node_count(block) - 2;
    /* Later releases may have blocks that are unknown here, but none has a top-level argument. */
    bool checked = rw->unit->legacy || !rw->unit->frozen;
    if (wanted < 0 && (rw->unit->legacy || (checked && block->kind != NODE_BLOCK))) {
        Str nearest = nearest_word(item_name(block), BLOCK_TYPES);
        tell(rw, LEVEL_ERROR, block,
             str_format(rw->arena, "Did you mean %s?", quoted(rw, nearest)).data,
             "Terraform has no top-level %s", quoted(rw, item_name(block)));
    } else if (wanted >= 0 && (block->kind != NODE_BLOCK || written < wanted) && checked) {
        if (!written && block->kind == NODE_BLOCK && !item_value(block)->first) {
            comment_out(rw, block);
            return;
        }
        tell(rw, LEVEL_ERROR, block, "", "%s must be a block with %s", quoted(rw, item_name(block)),
             wanted == 2 ? "a type and a name"
             : wanted    ? "a name"
                         : "no label");
    }
    for (; wanted >= 0 && written > wanted && rw->unit->legacy; written--) {
        if (!str_among(item_name(block), "output module provider")) {
            tell(rw, LEVEL_ERROR, item_value(block)->previous, "", "%s has a label too many",
                 quoted(rw, item_name(block)));
            return;
        }
        node_detach(item_value(block)->previous);
        changed(rw);
    }
}

static void shape_top_level(Rewrite *rw) {
    Node *last = node_last(rw->unit->root);
    if (node_is(item_value(last), NODE_NULL) && !item_value(last)->text.size && !rw->unit->json) {
        tell(rw, LEVEL_NOTE, last, "", "%s has no value, so 0.11 ignored it; commented out",
             quoted(rw, item_name(last)));
        comment_out(rw, last);
    }
    if (rw->unit->role != FILE_CONFIGURATION) {
        return;
    }
    FOR_CHILDREN_SAFELY (item, rw->unit->root) {
        int labels = top_label_count(item_name(item));
        if (labels >= 0) {
            attribute_to_blocks(rw, item, (size_t)labels);
        }
    }
    FOR_CHILDREN_SAFELY (item, rw->unit->root) {
        if (rw->unit->json && item_is(item, "//")) {
            node_delete(item);
        } else {
            check_labels(rw, item);
        }
    }
}

const Rule RULE_BLOCK_SYNTAX = {
    .doc = {.name = "block-syntax",
            .applies = TO_0_11 | TO_LATER,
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
