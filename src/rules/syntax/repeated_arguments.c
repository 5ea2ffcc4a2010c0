#include "rules/rule.h"

#include "analyze/bind.h"
#include "rules/items.h"

static bool first_wins(const Node *item) {
    const Node *block = item_block(item);
    if (!block || item_block(block)) {
        return false;
    }
    return item_is(block, "module") ? str_among(item_name(item), "source version")
           : item_is(block, "provider")
               ? str_among(item_name(item), "alias version")
               : !item_is(block, "variable") &&
                     str_among(item_name(item), "count provider depends_on");
}

static bool is_directly_in_default(const Node *item) {
    return item->parent->parent && is_top_block(item_block(item->parent->parent), "variable");
}

/* Returns the one that is left. */
static Node *combine(Rewrite *rw, Node *earlier, Node *later) {
    Node *kept = item_value(earlier);
    Node *added = item_value(later);
    bool adds_up = kept->kind == added->kind &&
                   (kept->kind == NODE_TUPLE || kept->kind == NODE_OBJECT) &&
                   !is_directly_in_default(later);
    changed(rw);
    if (first_wins(later) || !adds_up) {
        Node *ignored = first_wins(later) ? later : earlier;
        if (!str_equal(printed(rw, kept), printed(rw, added))) {
            tell(rw, LEVEL_NOTE, ignored, "",
                 "%s is set again at %s, and 0.11 ignored this value; removed",
                 quoted(rw, item_name(ignored)),
                 place_of(rw, rw->unit, ignored == later ? earlier : later));
        }
        remove_item(rw, ignored);
        return ignored == later ? earlier : later;
    }
    if (added->first) {
        Node around = {0};
        comments_move_outer(later, &around);
        comments_move_inner(added, &around);
        added->first->gap = added->first->gap || kept->close_gap || around.comments;
        move_comments_above(&around, added->first);
    }
    if (kept->kind == NODE_TUPLE) {
        bool own_lines = kept->close_gap || (added->first && added->first->gap);
        node_append_children(kept, added);
        for (Node *item = own_lines && !kept->close_gap ? kept->first : NULL; item;
             item = item->next) {
            item->gap = item->gap ? item->gap : 1;
        }
        kept->close_gap = own_lines;
    } else {
        append_items(kept, added);
        node_set(kept, FLAG_MERGED);
    }
    node_delete(later);
    return earlier;
}

static void combine_items(Rewrite *rw, Node *object) {
    if (!object->first || !object->first->next) {
        return;
    }
    arena_reset(rw->project->memory.scratch);
    Map seen = {0};
    FOR_CHILDREN_SAFELY (item, object) {
        if (item->kind != NODE_ATTRIBUTE || item->first->kind != NODE_STRING) {
            continue;
        }
        void **earlier = map_place(rw->project->memory.scratch, &seen, item_name(item));
        /* Lists of blocks keep their places among the blocks. */
        bool of_blocks = *earlier && block_schema(item_schema(item));
        if (of_blocks && !rw->unit->legacy) {
            tell(rw, LEVEL_ERROR, item, "Write a dynamic block for each.",
                 "%s is already set at %s", quoted(rw, item_name(item)),
                 place_of(rw, rw->unit, *earlier));
        }
        *earlier = *earlier && !of_blocks ? combine(rw, *earlier, item) : item;
    }
}

/* Inner maps first: keys repeated within one map add up, while those of merged maps replace. */
void combine_in_values(Rewrite *rw, Node *object) {
    FOR_CHILDREN (item, object) {
        Node *value = item->kind == NODE_ATTRIBUTE ? item_value(item) : item;
        if ((value->kind == NODE_OBJECT || value->kind == NODE_TUPLE) && rw->unit->legacy) {
            combine_in_values(rw, value);
        }
    }
    if (object->kind == NODE_TUPLE || is_top_block(object->parent, "locals")) {
        return;
    }
    combine_items(rw, object);
    FOR_CHILDREN (item, object) {
        if (node_has(item_value(item), FLAG_MERGED)) {
            keep_last_keys(rw, item_value(item));
            node_clear(item_value(item), FLAG_MERGED);
        }
    }
}

static void combine_in_block(Rewrite *rw, Node *block) {
    combine_in_values(rw, item_value(block));
}

static void combine_in_variable_file(Rewrite *rw) {
    if (rw->unit->role == FILE_VARIABLES) {
        combine_in_values(rw, rw->unit->root);
    }
}

const Rule RULE_REPEATED_ARGUMENTS = {
    .doc = {.name = "repeated-arguments",
            .applies = TO_0_11 | TO_LATER,
            .summary = "Combines an argument or key that is set twice, as 0.11 did",
            .reason = "0.12 refuses a repeated argument, and keeps only the last of a repeated "
                      "key. In 0.11 the last scalar wins, lists are concatenated and maps are "
                      "merged; the first count, provider, depends_on and source win; and directly "
                      "in a default the last key wins whatever it holds.",
            .before = "resource \"aws_instance\" \"web\" {\n"
                      "  ami             = \"ami-1\"\n"
                      "  security_groups = [\"a\"]\n"
                      "  ami             = \"ami-2\"\n"
                      "  security_groups = [\"b\"]\n"
                      "}",
            .after = "resource \"aws_instance\" \"web\" {\n"
                     "  security_groups = [\"a\", \"b\"]\n"
                     "  ami             = \"ami-2\"\n"
                     "}"},
    .file = combine_in_variable_file,
    .block = combine_in_block,
};
