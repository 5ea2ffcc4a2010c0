#include "rules/rule.h"

static void drop_leftovers(Rewrite *rw, Node *block) {
    if (is_top_block(block, "atlas")) {
        comment_out(rw, block);
        return;
    }
    while (item_is(block, "provisioner") && node_count(block) > 3) {
        node_detach(item_value(block)->previous);
        changed(rw);
    }
    bool settings = is_top_block(block, "terraform");
    bool connects = is_top_block(block, "resource") || item_is(block, "provisioner");
    bool connected = false;
    for (Node *item = settings || connects ? item_value(block)->first : NULL, *next; item;
         item = next) {
        next = item->next;
        bool connection = connects && item_is(item, "connection");
        if (settings ? !str_among(item_name(item), "required_version backend")
                     : connection && connected) {
            comment_out(rw, item);
        }
        connected |= connection;
    }
}

const Rule RULE_IGNORED_LEFTOVERS = {
    .doc =
        {.name = "ignored-leftovers",
         .applies = TO_0_11,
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
