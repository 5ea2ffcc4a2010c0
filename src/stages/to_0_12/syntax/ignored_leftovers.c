/* Mistakes and remnants that 0.11 read past. */
#include "rewrite/rule.h"

#include "rewrite/items.h"
#include "rewrite/questions.h"

static void drop_unknown_settings(Rewrite *rw, const Node *terraform) {
    FOR_CHILDREN_SAFELY (item, item_value(terraform)) {
        if (!item_is(item, "required_version") && !item_is(item, "backend")) {
            comment_out(rw, item);
        }
    }
}

static void keep_first_connection(Rewrite *rw, const Node *block) {
    bool has_connection = false;
    FOR_CHILDREN_SAFELY (item, item_value(block)) {
        if (!item_is(item, "connection")) {
            continue;
        }
        if (has_connection) {
            comment_out(rw, item);
        }
        has_connection = true;
    }
}

/* provisioner "local-exec" "setup" {} */
static void keep_first_label(Rewrite *rw, const Node *provisioner) {
    while (label_count(provisioner) > 1) {
        node_detach(last_label(provisioner));
        changed(rw);
    }
}

static void drop_leftovers(Rewrite *rw, Node *block) {
    if (item_is(block, "provisioner")) {
        keep_first_label(rw, block);
        keep_first_connection(rw, block);
    } else if (is_top_block(block, "resource")) {
        keep_first_connection(rw, block);
    } else if (is_top_block(block, "terraform")) {
        drop_unknown_settings(rw, block);
    } else if (is_top_block(block, "atlas")) {
        comment_out(rw, block);
    }
}

const Rule RULE_IGNORED_LEFTOVERS = {
    .doc =
        {.name = "ignored-leftovers",
         .applies = FROM_0_11,
         .summary = "Comments out what 0.11 ignored and 0.12 refuses",
         .reason =
             "0.11 reads past an atlas block, an unknown setting in the terraform block, a second "
             "connection block and a provisioner's surplus labels. They never had an effect.",
         .before = "terraform {\n"
                   "  required_verison = \">= 0.11\"\n"
                   "}",
         .after = "terraform {\n"
                  "  # required_verison = \">= 0.11\"\n"
                  "}"},
    .block = drop_leftovers,
};
